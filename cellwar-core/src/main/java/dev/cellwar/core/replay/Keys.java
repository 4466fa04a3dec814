package dev.cellwar.core.replay;

import java.util.List;

/** The fixed names of the replay format. */
final class Keys {
    static final int FORMAT_VERSION = 1;

    /** The format began as one game's, so a file that names no rule set means this one. */
    static final String ORIGINAL_RULES = "cellwar";

    /** The keys of a replay and of an event, in the order of the compact form. */
    static final List<String> REPLAY =
            List.of("version", "match_id", "started_at", "ended_at", "winner", "players", "config", "events");

    static final List<String> EVENT = List.of("timestamp", "round", "player_id", "event_type");

    static final String DEPARTURE = "PlayerDisconnected";
    static final String ROLLBACK = "Rollback";
    static final String STEP = "Step";

    private Keys() {}
}
