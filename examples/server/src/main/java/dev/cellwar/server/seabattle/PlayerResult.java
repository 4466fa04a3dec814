package dev.cellwar.server.seabattle;

import dev.cellwar.core.Seat;
import dev.cellwar.server.host.Exit;
import dev.cellwar.server.host.HostedGame;
import java.util.Optional;

/** How a match ended for one player. */
record PlayerResult(boolean win, Reason reason) {
    enum Reason {
        SUNK,
        LEFT,
        TIMEOUT,
        /** By the server, with no winner. */
        STOPPED;

        static Reason of(HostedGame game) {
            Optional<Seat> loser = game.outcome().orElseThrow().winner().map(Seat::other);
            if (loser.isEmpty()) {
                return STOPPED;
            }
            return game.exitOf(loser.get())
                    .map(exit -> exit == Exit.TIMEOUT ? TIMEOUT : LEFT)
                    .orElse(SUNK);
        }
    }

    /** Takes a match that is over. */
    static PlayerResult of(HostedGame game, Seat seat) {
        return new PlayerResult(game.outcome().orElseThrow().winners().contains(seat), Reason.of(game));
    }
}
