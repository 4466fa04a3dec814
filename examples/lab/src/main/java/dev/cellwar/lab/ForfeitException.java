package dev.cellwar.lab;

/** A bot gives up its game, which goes on as if it had left. Anything else that a bot throws ends the experiment. */
public final class ForfeitException extends RuntimeException {
    /** Says what the bot did, as in "exited with status 1". */
    public ForfeitException(String reason) {
        super(reason, null, false, false);
    }
}
