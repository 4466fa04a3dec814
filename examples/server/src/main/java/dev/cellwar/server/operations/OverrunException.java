package dev.cellwar.server.operations;

/** A plug-in ran for longer than its {@link Job} allows. The message names it, and is for the operator. */
public final class OverrunException extends RuntimeException implements Workers.Reported {
    OverrunException(String message) {
        super(message, null, false, false);
    }
}
