package dev.cellwar.core;

/** A move or a departure was refused, and the match is unchanged. */
public final class RefusedException extends BadInputException {
    private final String code;

    /** Wraps a refusal. */
    public RefusedException(Refusal refusal) {
        super(refusal.message());
        this.code = refusal.code();
    }

    /** Returns the code and the message. */
    public Refusal refusal() {
        return new Refusal(code, getMessage());
    }
}
