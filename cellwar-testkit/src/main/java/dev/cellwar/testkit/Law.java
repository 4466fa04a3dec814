package dev.cellwar.testkit;

import java.util.Locale;

/** What every rule set must obey. */
public enum Law {
    /**
     * Listed and sampled moves are accepted. Seats that may not act, and unlisted moves, are refused. An encoder's
     * actions map to those moves and back, and its mask holds no others.
     */
    LEGAL,
    /** A refused move changes nothing. */
    ATOMIC,
    /** A match is over with an outcome that makes sense, or a seat has a move, or it can step. */
    LIVE,
    /** The same seed and moves give the same states and events. */
    REPEATABLE,
    /** A match saved at any move loads as the same match, from JSON and MessagePack, and plays on alike. */
    DURABLE,
    /** Undo restores the earlier state, except that departures stand; a fork plays as its parent would, and leaves it alone. */
    REVERSIBLE,
    /** Nothing that a seat can reach depends on what it may not know, what is hidden is declared, and guesses fit. */
    DISCREET;

    /** Returns the name as the manual writes it, such as "Discreet". */
    @Override
    public String toString() {
        return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT);
    }
}
