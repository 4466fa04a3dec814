package dev.cellwar.cli;

/** An {@code exec:} bot is out of the match. The message says what it did, as in "exited with status 1". */
final class Forfeit extends RuntimeException {
    Forfeit(String reason) {
        super(Console.oneLine(reason), null, false, false);
    }
}
