package dev.cellwar.rules.cubes;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Help;
import dev.cellwar.rules.cubes.scoring.Points;
import java.util.List;

/**
 * The table's size, and the position that a match starts from.
 *
 * @param playerCount the number of seats
 * @param totals what the first seats have banked; the others have 0
 * @param firstPlayer the seat whose turn it is
 * @param turnPoints what that turn has gathered
 * @param rollsLeft the rolls left in that turn, the first one included
 * @param dice that turn's first roll, or none to roll five dice
 */
public record CubesOptions(
        @Help("Number of players, from 1 to 8") int playerCount,

        @Help("Banked totals to start from, by seat: multiples of 5 below 1000")
        List<Integer> totals,

        @Help("The seat that moves first") Seat firstPlayer,

        @Help("Points that the first turn has already gathered: a multiple of 5")
        int turnPoints,

        @Help("Rolls left in the first turn, its first roll included, from 1 to 3")
        int rollsLeft,

        @Help("The first roll, such as 1,1,5,2,3; none rolls five dice")
        Dice dice) {
    private static final int MAX_TURN_POINTS = 100_000;

    /** Checks the options, and throws a {@link BadInputException} for bad ones. */
    public CubesOptions {
        totals = List.copyOf(totals);
        BadInputException.requireRange("player_count", playerCount, 1, Seat.MAX);
        if (totals.size() > playerCount) {
            throw new BadInputException("totals has " + totals.size() + " numbers, but player_count is " + playerCount);
        }
        totals.forEach(total -> requireScore("each of totals", total, Cubes.TARGET - Points.STEP));
        BadInputException.requireRange("first_player", firstPlayer.number(), 1, playerCount);
        requireScore("turn_points", turnPoints, MAX_TURN_POINTS);
        BadInputException.requireRange("rolls_left", rollsLeft, 1, Turn.ROLLS);
    }

    private static void requireScore(String name, int score, int most) {
        if (score < 0 || score > most || score % Points.STEP != 0) {
            throw new BadInputException(name + " is a multiple of 5 from 0 to " + most + ", not " + score);
        }
    }

    /** Returns a new game for this many players. */
    public static CubesOptions players(int count) {
        return new CubesOptions(count, List.of(), Seat.FIRST, 0, Turn.ROLLS, Dice.NONE);
    }

    /** Returns these options with the first seats' totals. */
    public CubesOptions withTotals(Integer... totals) {
        return new CubesOptions(playerCount, List.of(totals), firstPlayer, turnPoints, rollsLeft, dice);
    }

    /** Returns these options with a turn under way, and its roll on the table. */
    public CubesOptions withTurn(Seat mover, int points, int rollsLeft, Dice roll) {
        return new CubesOptions(playerCount, totals, mover, points, rollsLeft, roll);
    }
}
