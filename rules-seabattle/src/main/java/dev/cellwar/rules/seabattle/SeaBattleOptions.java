package dev.cellwar.rules.seabattle;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.json.Help;
import dev.cellwar.rules.seabattle.grid.Grid;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The options of a match. Each value is checked here. Whether they suit each other, such as whether
 * the fleet fits the board, is checked by {@link SeaBattle#SeaBattle(SeaBattleOptions)}, so that
 * they can be changed in any order.
 *
 * @param width the number of columns, from 5 to 26
 * @param height the number of rows, from 5 to 26
 * @param fleet the length of each ship; it is kept longest first
 * @param shipsMayTouch whether ships may lie next to each other
 * @param hitShootsAgain whether a hit keeps the turn
 * @param position where the match starts, if not with the placing of fleets
 */
public record SeaBattleOptions(
        @Help("Columns, from 5 to 26") int width,
        @Help("Rows, from 5 to 26") int height,
        @Help("The length of each ship, such as 5,4,3,3,2") List<Integer> fleet,
        @Help("Whether ships may lie next to each other") boolean shipsMayTouch,
        @Help("Whether a player who hits shoots again") boolean hitShootsAgain,

        @Help("A battle to start from, as JSON: first and second, each with ships and shots, and turn")
        Optional<Position> position) {
    /** Ten ships that do not touch, on 10 by 10 cells, and another shot after a hit. */
    public static final SeaBattleOptions DEFAULT =
            new SeaBattleOptions(10, 10, List.of(4, 3, 3, 2, 2, 2, 1, 1, 1, 1), false, true, Optional.empty());

    /** Checks each value, and throws a {@link BadInputException} for a bad one. */
    public SeaBattleOptions {
        BadInputException.requireRange("width", width, Grid.MIN_SIDE, Grid.MAX_SIDE);
        BadInputException.requireRange("height", height, Grid.MIN_SIDE, Grid.MAX_SIDE);
        BadInputException.requireRange("fleet: the number of ships", fleet.size(), 1, Grid.MAX_SIDE * Grid.MAX_SIDE);
        fleet.forEach(length -> BadInputException.requireRange("fleet: a ship's length", length, 1, Grid.MAX_SIDE));
        fleet = fleet.stream().sorted(Comparator.reverseOrder()).toList();
    }

    /** Returns these options on another board. */
    public SeaBattleOptions withSize(int width, int height) {
        return new SeaBattleOptions(width, height, fleet, shipsMayTouch, hitShootsAgain, position);
    }

    /** Returns these options with ships of these lengths. */
    public SeaBattleOptions withFleet(Integer... lengths) {
        return new SeaBattleOptions(width, height, List.of(lengths), shipsMayTouch, hitShootsAgain, position);
    }

    /** Returns these options with ships allowed to touch, or not. */
    public SeaBattleOptions withShipsMayTouch(boolean shipsMayTouch) {
        return new SeaBattleOptions(width, height, fleet, shipsMayTouch, hitShootsAgain, position);
    }

    /** Returns these options with a hit keeping the turn, or not. */
    public SeaBattleOptions withHitShootsAgain(boolean hitShootsAgain) {
        return new SeaBattleOptions(width, height, fleet, shipsMayTouch, hitShootsAgain, position);
    }

    /** Returns these options starting from a position. */
    public SeaBattleOptions withPosition(Position position) {
        return new SeaBattleOptions(width, height, fleet, shipsMayTouch, hitShootsAgain, Optional.of(position));
    }
}
