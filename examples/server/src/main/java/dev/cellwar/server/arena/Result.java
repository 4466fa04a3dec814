package dev.cellwar.server.arena;

import dev.cellwar.core.Outcome;
import dev.cellwar.core.Seat;

/** How a game or a series ended for one player, spelled as existing clients read it. */
enum Result {
    WINNER("won", 1),
    LOOSER("lost", 0),
    DRAW("drawn", 0.5);

    /** In place of a seat's number. */
    static final int NOBODY = 0;

    /** The end of the names of the columns that count it. */
    final String column;

    final double points;

    Result(String column, double points) {
        this.column = column;
        this.points = points;
    }

    /** Returns the winning seat's number. A game that the host stopped counts as a draw. */
    static int winner(Outcome outcome) {
        return outcome.winner().map(Seat::number).orElse(NOBODY);
    }

    static Result of(Seat seat, int winner) {
        if (winner == NOBODY) {
            return DRAW;
        }
        return winner == seat.number() ? WINNER : LOOSER;
    }
}
