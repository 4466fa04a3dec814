package dev.cellwar.rules.seabattle.text;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Seat;
import dev.cellwar.core.text.Ink;
import dev.cellwar.core.text.Prompt;
import dev.cellwar.core.text.TypedText;
import dev.cellwar.rules.seabattle.Mark;
import dev.cellwar.rules.seabattle.SeaBattleMove;
import dev.cellwar.rules.seabattle.Ship;
import dev.cellwar.rules.seabattle.fleet.FleetRules;
import dev.cellwar.rules.seabattle.grid.Grid;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Asks a person for a fleet, ship by ship, and draws it as it grows. */
public final class PlacingDialogue {
    private static final String AUTO = "a|auto(?:[ _-]?place|matic(?:ally)?)?|rand(?:om(?:ly)?)?"
            + "|авто(?:мат(?:ом|ически)?|расстановка)?|случайн(?:о|ая|ый)|рандом(?:но)?";
    private static final String UNDO = "u|undo|back|cancel|отмен(?:а|ить|и)|назад|убрать|вернуть";

    private final FleetRules rules;
    private final Seat seat;
    private final Prompt prompt;
    private final List<Ship> ships = new ArrayList<>();

    public PlacingDialogue(FleetRules rules, Seat seat, Prompt prompt) {
        this.rules = rules;
        this.seat = seat;
        this.prompt = prompt;
    }

    public SeaBattleMove ask() {
        prompt.say("Type auto for a random fleet, or place ships yourself, one or more to a line:");
        prompt.say("A1-A4, A1 down, A1 right, or J10 for a single cell. Type undo to take one back.");
        while (ships.size() < rules.lengths().size()) {
            if (prompt.ask("Ships to place (" + Drawing.lengths(unplaced()) + ")", this::follow)) {
                return new SeaBattleMove.AutoPlace();
            }
        }
        return new SeaBattleMove.Place(ships);
    }

    /** Does what a line says, and returns whether it leaves the fleet to chance. */
    private boolean follow(String answer) {
        if (is(AUTO, answer)) {
            return true;
        } else if (is(UNDO, answer)) {
            takeBack();
            return false;
        }
        try {
            add(answer);
        } catch (BadInputException asBoats) {
            String ends = TypedShips.joined(answer);
            if (ends.equals(answer)) {
                throw asBoats;
            }
            add(ends);
        }
        return false;
    }

    /** Only whole words are tried in the other layout, since a letter there could be a column. */
    private static boolean is(String command, String answer) {
        return TypedText.plain(answer).matches("(?:" + command + ")[.!]*")
                || (answer.length() > 1 && TypedText.inOtherLayout(answer).matches(command));
    }

    private List<Integer> unplaced() {
        List<Integer> lengths = new ArrayList<>(rules.lengths());
        ships.forEach(ship -> lengths.remove(Integer.valueOf(ship.length())));
        return lengths;
    }

    private void takeBack() {
        if (ships.isEmpty()) {
            throw new BadInputException("there is no ship to take back");
        }
        ships.remove(ships.size() - 1);
        draw();
    }

    private void add(String line) {
        List<Ship> typed = TypedShips.parse(line, unplaced(), rules.grid().width());
        List<Ship> all = new ArrayList<>(ships);
        all.addAll(typed);
        String fault = rules.misplaced(all);
        if (fault != null) {
            throw new BadInputException(fault);
        }
        ships.addAll(typed);
        if (!unplaced().isEmpty()) {
            draw();
        }
    }

    private void draw() {
        Grid grid = rules.grid();
        List<Mark> marks = new ArrayList<>(Collections.nCopies(grid.area(), Mark.WATER));
        for (Ship ship : ships) {
            ship.cells().forEach(cell -> marks.set(grid.index(cell.x(), cell.y()), Mark.SHIP));
            grid.forEachAround(ship, cell -> marks.set(cell, Mark.EMPTY));
        }
        new Drawing(grid, Ink.PLAIN).boardLines(seat, marks).forEach(line -> prompt.say(line.stripTrailing()));
    }
}
