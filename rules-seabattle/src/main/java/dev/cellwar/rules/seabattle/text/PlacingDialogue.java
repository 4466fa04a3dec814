package dev.cellwar.rules.seabattle.text;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Seat;
import dev.cellwar.core.text.Ink;
import dev.cellwar.core.text.Prompt;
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
            String answer = prompt.ask("Ships to place (" + Drawing.lengths(unplaced()) + ")");
            String word = TypedText.plain(answer);
            if (word.matches("auto|a|random")) {
                return new SeaBattleMove.AutoPlace();
            }
            try {
                if (word.matches("undo|u|back")) {
                    takeBack();
                } else {
                    add(TypedShips.parse(answer, unplaced()));
                }
            } catch (BadInputException typo) {
                prompt.say(typo.getMessage());
            }
        }
        return new SeaBattleMove.Place(ships);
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

    private void add(List<Ship> typed) {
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
