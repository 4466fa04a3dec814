package dev.cellwar.cli.exec;

import dev.cellwar.cli.console.Console;

/** An {@code exec:} bot is out of the match. The message says what it did, as in "exited with status 1". */
public final class ForfeitException extends RuntimeException {
    ForfeitException(String reason) {
        super(Console.oneLine(reason), null, false, false);
    }
}
