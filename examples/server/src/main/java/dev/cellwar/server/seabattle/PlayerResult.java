package dev.cellwar.server.seabattle;

import dev.cellwar.core.Departure;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.Seat;
import java.util.Optional;

/** How a match ended for one player. */
record PlayerResult(boolean win, Reason reason) {
    enum Reason {
        SUNK,
        LEFT,
        TIMEOUT,
        /** By the server, with no winner. */
        STOPPED;

        static Reason of(Outcome outcome) {
            Optional<Seat> loser = outcome.winner().map(Seat::other);
            if (loser.isEmpty()) {
                return STOPPED;
            }
            for (Departure departure : Departure.values()) {
                if (outcome.reason().equals(departure.describe(loser.get()))) {
                    return departure == Departure.TIMEOUT ? TIMEOUT : LEFT;
                }
            }
            return SUNK;
        }
    }

    static PlayerResult of(Outcome outcome, Seat seat) {
        return new PlayerResult(outcome.winners().contains(seat), Reason.of(outcome));
    }
}
