package dev.cellwar.server.host;

import dev.cellwar.core.RefusedException;

/** Follows a match. No method may block, change the match or use another. */
public interface Watcher {
    /** Hears a change to the game or its seating, with the match in use, so that it can be read. */
    void changed(MatchChange change);

    /** Hears, with the match in use, that its chat, its rematch or who is away may have changed. */
    default void socialChange() {}

    /** Returns whether it wants to hear when a player goes away or comes back. */
    default boolean followsPresence() {
        return false;
    }

    /** Hears, on any thread, that the match is set aside or the seat given back. Nothing follows. */
    void lost(RefusedException why);
}
