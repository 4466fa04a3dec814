package dev.cellwar.core;

/**
 * A listener threw something that the match itself might have. Unlike those, this means that the
 * change stands, and that every other listener has heard of it.
 */
public final class ListenerException extends RuntimeException {
    ListenerException(RuntimeException cause) {
        super("the change stands, but a listener failed: " + cause, cause);
    }
}
