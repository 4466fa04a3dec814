package dev.cellwar.testkit;

import org.jspecify.annotations.Nullable;

/** A law does not hold. The message gives the law, the seed and the shortest list of moves found. */
public final class LawViolation extends AssertionError {
    private final Law law;

    LawViolation(Law law, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.law = law;
    }

    /** Returns the law that was broken. */
    public Law law() {
        return law;
    }
}
