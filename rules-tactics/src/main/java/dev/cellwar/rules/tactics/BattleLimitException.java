package dev.cellwar.rules.tactics;

import dev.cellwar.core.BadInputException;

/** A scenario's units set off an endless chain, or spawned without end. The message names them. */
public final class BattleLimitException extends BadInputException {
    BattleLimitException(int round, String what) {
        super("round " + round + ": " + what);
    }
}
