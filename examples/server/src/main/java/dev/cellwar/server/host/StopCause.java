package dev.cellwar.server.host;

import java.util.Optional;

/** Why the server ended a match that the rules had not. */
public enum StopCause {
    CALLED_OFF,
    NOBODY_CAME,
    ABANDONED,
    ONLY_BOTS,
    LIMIT,
    RULES_FAILED,
    OPERATOR;

    JournalLine.Stopped because(String reason) {
        return new JournalLine.Stopped(reason, Optional.of(this));
    }
}
