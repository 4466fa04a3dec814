package dev.cellwar.testkit.cellwar;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Match;
import dev.cellwar.core.Registry;
import dev.cellwar.core.Seat;
import dev.cellwar.rules.cellwar.CellWar;
import dev.cellwar.rules.cellwar.CellWarMove;
import dev.cellwar.rules.cellwar.CellWarOptions;
import dev.cellwar.rules.cellwar.CellWarView;
import dev.cellwar.rules.cellwar.CellWarView.OwnUnit;
import dev.cellwar.rules.cellwar.Change;
import dev.cellwar.rules.cellwar.Position;
import dev.cellwar.rules.cellwar.Tile;
import dev.cellwar.rules.cellwar.UnitKind;
import dev.cellwar.rules.cellwar.UnitPlugin;
import dev.cellwar.rules.cellwar.UnitType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A match set up from a drawing of at least 4 by 4 cells, for tests that read like the rules. A cell is {@code .}, or
 * a player (0 for nobody) and a unit's symbol or name, with any level: {@code 1I}, {@code 2F3}, {@code 0mountain}. A
 * large unit is written in each of its cells.
 */
public final class Board {
    private static final Pattern UNIT = Pattern.compile("([0-8])([a-z_]+|.)([1-9]?)");

    private final Match<CellWarMove, CellWarView> match;

    private Board(CellWar rules) {
        match = Match.start(rules, 0);
    }

    /** Starts a match with the installed units. */
    public static Board of(String drawing) {
        return of(drawing, UnitLaws.installed());
    }

    /** Starts a match with these plug-ins and the standard units. */
    public static Board of(String drawing, List<? extends UnitPlugin> plugins) {
        CellWar rules = new CellWar(CellWarOptions.DEFAULT, plugins);
        List<List<String>> rows = cells(drawing);
        List<String> units = new ArrayList<>();
        Set<Position> covered = new HashSet<>();
        int players = 2;
        for (int y = 0; y < rows.size(); y++) {
            for (int x = 0; x < rows.get(y).size(); x++) {
                String cell = rows.get(y).get(x);
                if (!cell.equals(".") && !covered.contains(new Position(x, y))) {
                    Matcher parts = UNIT.matcher(cell);
                    if (!parts.matches()) {
                        throw new BadInputException(BadInputException.quote(cell) + " is not a cell such as . or 1I");
                    }
                    UnitType type = type(parts.group(2), rules.registries().entityTypes());
                    units.add(parts.group(1) + ":" + type.id() + parts.group(3) + "@" + x + "," + y);
                    players = Math.max(players, Integer.parseInt(parts.group(1)));
                    for (int i = 0, side = type.footprint(); i < side * side; i++) {
                        covered.add(new Position(x + i % side, y + i / side));
                    }
                }
            }
        }
        int width = rows.isEmpty() ? 0 : rows.get(0).size();
        return new Board(rules.with(new CellWarOptions(width, rows.size(), players, null, String.join(" ", units))));
    }

    /** Returns the match, to ask it anything else. */
    public Match<CellWarMove, CellWarView> match() {
        return match;
    }

    /** Returns the unit in a cell, as its own player's view shows it. */
    public OwnUnit unitAt(int x, int y) {
        return Seat.first(match.rules().seats()).stream()
                .flatMap(seat -> match.observe(seat).view().myUnits().stream())
                .filter(unit -> unit.cells().contains(new Position(x, y)))
                .findFirst()
                .orElseThrow(() -> new AssertionError("no player has a unit at " + x + "," + y));
    }

    /** Lets the unit in a cell act along a vector. */
    public Board play(int x, int y, int dx, int dy) {
        match.play(match.toAct(), new CellWarMove.Action(unitAt(x, y).id(), dx, dy));
        return this;
    }

    /** Lets the unit in a cell use the ability of some name along a vector, whichever kind of move that takes. */
    public Board play(int x, int y, int dx, int dy, String ability) {
        OwnUnit unit = unitAt(x, y);
        CellWarMove move = unit.orders().stream()
                .filter(order ->
                        order.dx() == dx && order.dy() == dy && order.ability().equals(ability))
                .map(CellWarView.Order::move)
                .findFirst()
                .orElse(new CellWarMove.Choice(unit.id(), dx, dy, ability));
        match.play(match.toAct(), move);
        return this;
    }

    /** Ends the turn. */
    public Board endTurn() {
        match.play(match.toAct(), CellWarMove.END_TURN);
        return this;
    }

    /** Throws an {@link AssertionError} unless the whole map is as drawn. */
    public Board assertMap(String drawing) {
        return assertDrawn(match.reveal(), drawing);
    }

    /** Does the same for what a player knows: {@code ?} is fog, and a remembered cell is in round brackets. */
    public Board assertView(Seat seat, String drawing) {
        return assertDrawn(match.observe(seat).view(), drawing);
    }

    private Board assertDrawn(CellWarView view, String drawing) {
        List<List<String>> expected = cells(drawing);
        boolean same =
                expected.size() == view.height() && expected.stream().allMatch(row -> row.size() == view.width());
        StringBuilder actual = new StringBuilder();
        for (int y = 0; y < view.height(); y++) {
            for (int x = 0; x < view.width(); x++) {
                List<String> spellings = spellings(view, view.tile(new Position(x, y)));
                same = same && spellings.contains(expected.get(y).get(x));
                actual.append(String.format("%-6s", spellings.get(0)));
            }
            actual.append('\n');
        }
        if (!same) {
            throw new AssertionError("expected\n" + drawing + "but found\n" + actual);
        }
        return this;
    }

    /** Returns a cell as drawn with a symbol, and with a name. */
    private static List<String> spellings(CellWarView view, Tile tile) {
        if (tile.knowledge() == Tile.Knowledge.FOG) {
            return List.of("?");
        }
        List<String> contents = view.things().stream()
                .filter(thing -> thing.id() == tile.unitId())
                .findFirst()
                .map(thing -> spellings(Game.state(thing)))
                .orElse(List.of("."));
        return contents.stream()
                .map(text -> tile.isVisible() ? text : "(" + text + ")")
                .toList();
    }

    private static List<String> spellings(Change.State state) {
        String owner = Integer.toString(state.owner());
        String symbol = state.unitType().toString();
        return List.of(owner + symbol, owner + state.unitType().type().id() + symbol.substring(1));
    }

    private static UnitType type(String written, Registry<UnitType> types) {
        List<UnitType> drawnSo = types.all().stream()
                .filter(type -> new UnitKind(type, 0).toString().substring(0, 1).equals(written))
                .toList();
        if (drawnSo.size() > 1) {
            throw new BadInputException(written + " is the symbol of "
                    + drawnSo.stream().map(UnitType::id).collect(Collectors.joining(" and ")) + "; write the name");
        }
        return drawnSo.isEmpty() ? types.get(written) : drawnSo.get(0);
    }

    private static List<List<String>> cells(String drawing) {
        return drawing.strip()
                .lines()
                .map(row -> List.of(row.strip().split(" +")))
                .toList();
    }
}
