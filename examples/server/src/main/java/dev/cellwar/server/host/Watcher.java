package dev.cellwar.server.host;

import dev.cellwar.core.RefusedException;

/** Follows a match. Neither method may block, change the match or use another. */
public interface Watcher {
    /** Hears a change, with the match in use, so that it can be read. */
    void changed(MatchChange change);

    /** Hears, on any thread, that the match is set aside. Nothing follows; once released it must be watched anew. */
    void lost(RefusedException why);
}
