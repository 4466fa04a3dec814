package dev.cellwar.rules.cellwar;

import static dev.cellwar.core.BadInputException.requireRange;

import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Help;
import org.jspecify.annotations.Nullable;

/**
 * How a match of CellWar is set up.
 *
 * @param width columns, from 4 to 256
 * @param height rows, from 4 to 256
 * @param playerCount from 2 to 8
 * @param maxRounds the match stops as unfinished after this round; null for no limit
 * @param units starting units, such as {@code "1:infantry@1,1 1:fortification2@2,1"}; a player with
 *     none listed gets the usual Infantry, and player 0 stands for nobody
 */
public record CellWarOptions(
        @Help("Columns, from 4 to 256") int width,
        @Help("Rows, from 4 to 256") int height,
        @Help("Players, from 2 to 8") int playerCount,

        @Help("Stops the match as unfinished after this round; none for no limit") @Nullable
        Integer maxRounds,

        @Help("Starting units, as in '1:infantry@1,1 1:factory@0,0'; a player with none gets the usual Infantry")
        String units) {
    /** Two players on 10 by 10 cells, with no limit of rounds. */
    public static final CellWarOptions DEFAULT = new CellWarOptions(10, 10, 2, null, "");

    /** Checks the ranges. */
    public CellWarOptions {
        requireRange("width", width, 4, 256);
        requireRange("height", height, 4, 256);
        requireRange("player_count", playerCount, 2, Seat.MAX);
        requireRange("the length of units", units.length(), 0, 50_000);
        if (maxRounds != null) {
            requireRange("max_rounds", maxRounds, 1, Integer.MAX_VALUE);
        }
    }

    /** Returns these options on another map. */
    public CellWarOptions withSize(int width, int height) {
        return new CellWarOptions(width, height, playerCount, maxRounds, units);
    }

    /** Returns these options for another number of players. */
    public CellWarOptions withPlayers(int playerCount) {
        return new CellWarOptions(width, height, playerCount, maxRounds, units);
    }

    /** Returns these options with a limit of rounds. */
    public CellWarOptions withMaxRounds(int maxRounds) {
        return new CellWarOptions(width, height, playerCount, maxRounds, units);
    }

    /** Returns these options with other starting units. */
    public CellWarOptions withUnits(String units) {
        return new CellWarOptions(width, height, playerCount, maxRounds, units);
    }
}
