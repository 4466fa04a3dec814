package dev.cellwar.core;

import org.jspecify.annotations.Nullable;

/** Input that cannot be used. The message is one line for the user, with the place and the cause. */
public class BadInputException extends IllegalArgumentException {
    private static final int QUOTED_LENGTH = 60;

    /** Creates an error with a one-line message. */
    public BadInputException(String message) {
        super(message);
    }

    /** Creates an error with a one-line message and what led to it. */
    public BadInputException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    /** Returns this error with a place put before it, as in "battle.txt:4: ...". */
    public BadInputException at(String place) {
        return new BadInputException(place + ": " + getMessage(), this);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }

    /** Throws, as in "width must be from 4 to 256, not 3", unless a value is within its limits. */
    public static void requireRange(String name, long value, long least, long most) {
        if (value < least || value > most) {
            throw new BadInputException(name + " must be from " + least + " to " + most + ", not " + value);
        }
    }

    /** Quotes a user's text for a message: shortened, on one line and without control characters. */
    public static String quote(String text) {
        String shown = text.length() > QUOTED_LENGTH ? text.substring(0, QUOTED_LENGTH) + "..." : text;
        return "'" + Printable.marked(shown) + "'";
    }
}
