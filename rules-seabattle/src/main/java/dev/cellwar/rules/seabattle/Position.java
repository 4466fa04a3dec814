package dev.cellwar.rules.seabattle;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Seat;
import java.util.List;

/**
 * A battle under way, from which a match can start. It holds both fleets, so keep it from the players.
 *
 * @param first player 1's board
 * @param second player 2's board
 * @param turn who is to shoot
 */
public record Position(Side first, Side second, Seat turn) {
    /** Throws a {@link BadInputException} if the turn is not one of the two players'. */
    public Position {
        if (turn.number() > 2) {
            throw new BadInputException("turn must be 1 or 2, not " + turn);
        }
    }

    /**
     * One player's board.
     *
     * @param ships its whole fleet, sunk ships included
     * @param shots the cells of this board at which the other player has shot
     */
    public record Side(List<Ship> ships, List<Cell> shots) {
        /** Copies the lists. */
        public Side {
            ships = List.copyOf(ships);
            shots = List.copyOf(shots);
        }
    }

    /** Returns the position of these fleets before the first shot. */
    public static Position of(List<Ship> first, List<Ship> second, Seat turn) {
        return new Position(new Side(first, List.of()), new Side(second, List.of()), turn);
    }
}
