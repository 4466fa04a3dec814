package dev.cellwar.testkit.cellwar;

import dev.cellwar.core.Match;
import dev.cellwar.rules.cellwar.CellWar;
import dev.cellwar.rules.cellwar.CellWarMove;
import dev.cellwar.rules.cellwar.CellWarOptions;
import dev.cellwar.rules.cellwar.CellWarView;
import dev.cellwar.rules.cellwar.CellWarView.Thing;
import dev.cellwar.rules.cellwar.Direction;
import dev.cellwar.rules.cellwar.Position;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * A twin match has one more Infantry, which marches to and fro at the far end of a long map. While everybody else
 * keeps to the near half, they have the same moves and those do the same. Ids differ, so units go by position.
 */
final class FarUnit implements Watcher {
    /** The columns added to a set-up. */
    static final int WIDTH = 40;

    private final Game game;
    private final Game twin;
    private final int farId;
    private final int middle;

    FarUnit(Game game) {
        this.game = game;
        CellWarOptions options = game.rules().options();
        int owner = 1 + options.units().length() % options.playerCount();
        CellWar rules = game.rules()
                .with(options.withUnits(options.units() + " " + owner + ":infantry@" + (options.width() - 1) + ",0"));
        twin = new Game(rules, Match.start(rules, 0));
        farId = options.units().split(" ", -1).length + 1;
        middle = options.width() - WIDTH / 2;
    }

    @Override
    public List<CellWarMove> playable(List<CellWarMove> legal) {
        if (!isApart()) {
            return List.of();
        }
        march();
        Map<String, CellWarMove> near = nearMoves(game);
        Map<String, CellWarMove> inTwin = nearMoves(twin);
        // A unit that has only far moves may keep the turn from ending, in one match or both.
        if (near.isEmpty() || inTwin.isEmpty()) {
            return List.of();
        }
        Watcher.requireSame(List.copyOf(near.keySet()), List.copyOf(inTwin.keySet()), farUnit() + "the legal moves");
        return List.copyOf(near.values());
    }

    @Override
    public void before(CellWarMove move) {
        nearMoves(game).forEach((name, same) -> {
            if (same.equals(move)) {
                twin.match()
                        .play(
                                twin.match().toAct(),
                                Objects.requireNonNull(nearMoves(twin).get(name)));
            }
        });
    }

    @Override
    public void after(CellWarMove move) {
        if (isApart()) {
            List<Thing> others =
                    twin.things().stream().filter(thing -> thing.id() != farId).toList();
            Watcher.requireSame(Game.describe(game.things()), Game.describe(others), farUnit() + "the map");
        }
    }

    /** Returns false once the far unit may fairly matter: it is reached, or it keeps its player in the match. */
    private boolean isApart() {
        return game.match().reveal().playersLeft().size() == game.rules().seats()
                && game.things().stream().allMatch(thing -> thing.position().x() < middle)
                && twin.things().stream()
                        .anyMatch(
                                thing -> thing.id() == farId && thing.position().x() > middle);
    }

    private void march() {
        Match<CellWarMove, CellWarView> match = twin.match();
        for (Direction way : List.of(Direction.NORTH, Direction.SOUTH)) {
            CellWarMove step = new CellWarMove.Action(farId, way);
            if (!match.isOver() && match.check(match.toAct(), step).isEmpty()) {
                match.play(match.toAct(), step);
            }
        }
    }

    private Map<String, CellWarMove> nearMoves(Game of) {
        Map<String, CellWarMove> moves = new LinkedHashMap<>();
        if (of.match().isOver()) {
            return moves;
        }
        Map<Integer, Position> positions = of.things().stream().collect(Collectors.toMap(Thing::id, Thing::position));
        for (CellWarMove move : of.match().observe(of.match().toAct()).moves()) {
            CellWarMove.Choice parts = move instanceof CellWarMove.Action action
                    ? new CellWarMove.Choice(action.unitId(), action.dx(), action.dy(), "acts")
                    : move instanceof CellWarMove.Choice choice ? choice : null;
            if (parts == null) {
                moves.put("the end of the turn", move);
                continue;
            }
            Position from = Objects.requireNonNull(positions.get(parts.unitId()));
            if (from.x() < middle && from.x() + parts.dx() < middle) {
                moves.put("the unit at " + from + " " + parts.ability() + " " + parts.dx() + "," + parts.dy(), move);
            }
        }
        return moves;
    }

    private String farUnit() {
        List<String> units = List.of(twin.rules().options().units().split(" ", -1));
        return "adding " + units.get(units.size() - 1) + " changed ";
    }
}
