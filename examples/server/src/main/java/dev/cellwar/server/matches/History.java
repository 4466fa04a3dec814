package dev.cellwar.server.matches;

import dev.cellwar.core.Entry;
import dev.cellwar.presentation.NarratedEvent;
import dev.cellwar.server.host.MatchChange;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The latest events and notices that a seat, or every seat, has heard in a match. It is a socket's "journal". */
record History(String type, List<History.Line> lines) {
    static final int MOST_LINES = 1_000;

    /** An event or a notice. It is undone if a rollback took back the move that it tells of. */
    record Line(Optional<NarratedEvent> event, Optional<Map<String, Object>> notice, boolean undone) {
        static Line of(NarratedEvent event, boolean undone) {
            return new Line(Optional.of(event), Optional.empty(), undone);
        }

        static Line of(Map<String, Object> notice) {
            return new Line(Optional.empty(), Optional.of(notice), false);
        }
    }

    History(List<Line> lines) {
        this("journal", lines);
    }

    /** Returns whether a change undid lines that were heard before. */
    static boolean isRewrittenBy(MatchChange change) {
        return change.departure().filter(Entry.Left::turnUndone).isPresent();
    }
}
