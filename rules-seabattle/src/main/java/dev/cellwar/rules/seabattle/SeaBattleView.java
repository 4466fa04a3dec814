package dev.cellwar.rules.seabattle;

import dev.cellwar.core.Seat;
import dev.cellwar.rules.seabattle.grid.Grid;
import java.util.List;
import java.util.Optional;

/**
 * What one player knows: the rules in force, its own board, and its shots at the other.
 *
 * @param seat whose view this is
 * @param phase how far the match is
 * @param turn who is to shoot, while the phase is {@link Phase#SHOOTING}
 * @param width the number of columns
 * @param height the number of rows
 * @param fleet the lengths of each player's ships, longest first
 * @param shipsMayTouch whether ships may lie next to each other
 * @param hitShootsAgain whether a hit keeps the turn
 * @param own the player's board, with the other's shots at it
 * @param enemy the other board, which is hidden until the match is over
 */
public record SeaBattleView(
        Seat seat,
        Phase phase,
        Optional<Seat> turn,
        int width,
        int height,
        List<Integer> fleet,
        boolean shipsMayTouch,
        boolean hitShootsAgain,
        BoardView own,
        BoardView enemy) {
    /** The parts of a match, in order. */
    public enum Phase {
        /** A fleet is still to be placed. */
        PLACING,
        /** The players shoot. */
        SHOOTING,
        /** The match has ended. */
        OVER
    }

    /** Returns what is known of a cell of the player's own board. */
    public Mark ownAt(int x, int y) {
        return own.cells().get(Grid.of(this).checkedIndex(x, y));
    }

    /** Returns what is known of a cell of the other board. */
    public Mark enemyAt(int x, int y) {
        return enemy.cells().get(Grid.of(this).checkedIndex(x, y));
    }
}
