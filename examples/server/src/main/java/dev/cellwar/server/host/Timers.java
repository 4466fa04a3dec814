package dev.cellwar.server.host;

import java.time.Duration;
import java.util.Optional;

/**
 * A match's timers. They run once it has begun, and not for built-in bots.
 *
 * @param move the time for one move, after which the seat leaves by {@code TIMEOUT}
 * @param absence how long a seat may go unseen, after which it has {@code LEFT}
 */
public record Timers(Optional<Duration> move, Optional<Duration> absence) {
    public static final Timers NONE = new Timers(Optional.empty(), Optional.empty());

    public Timers withMove(Duration time) {
        return new Timers(Optional.of(time), absence);
    }

    public Timers withAbsence(Duration time) {
        return new Timers(move, Optional.of(time));
    }

    /** Returns the timers that there are, each at one length. */
    Timers allAt(Duration time) {
        return new Timers(move.map(usual -> time), absence.map(usual -> time));
    }
}
