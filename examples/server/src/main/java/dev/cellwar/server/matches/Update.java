package dev.cellwar.server.matches;

import dev.cellwar.core.Seats;
import dev.cellwar.presentation.NarratedEvent;
import dev.cellwar.server.host.MatchChange;
import java.util.List;
import java.util.Map;

/** A socket's message: the state after a change, with what its reader may know of that change. */
record Update(String type, Object state, List<NarratedEvent> events, List<Map<String, Object>> notices) {
    Update(Object state, List<NarratedEvent> events, List<Map<String, Object>> notices) {
        this("update", state, events, notices);
    }

    /** Returns the events of a change that each of some seats may know. */
    static List<NarratedEvent> eventsFor(Seats seats, MatchChange change) {
        return change.factsFor(seats).stream()
                .map(fact -> NarratedEvent.of(fact, Words.of(change.game())))
                .toList();
    }
}
