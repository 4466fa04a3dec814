package dev.cellwar.server.matches;

import dev.cellwar.core.Cancellation;
import dev.cellwar.core.Seats;
import dev.cellwar.presentation.NarratedEvent;
import dev.cellwar.server.host.HostedGame;
import dev.cellwar.server.host.MatchChange;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A socket's message: the state after a change, with what its reader may know of that change. */
record Update(String type, Object state, List<NarratedEvent> events, List<Map<String, Object>> notices) {
    private static final Logger LOG = LoggerFactory.getLogger(Update.class);

    /** The kinds of fact whose failure has been logged. */
    private static final Set<String> UNNARRATED = ConcurrentHashMap.newKeySet();

    Update(Object state, List<NarratedEvent> events, List<Map<String, Object>> notices) {
        this("update", state, events, notices);
    }

    /** Returns the events of a change that each of some seats may know. */
    static List<NarratedEvent> eventsFor(Seats seats, MatchChange change) {
        return change.factsFor(seats).stream()
                .map(fact -> narrated(fact, change.game()))
                .toList();
    }

    /** An event whose words fail goes without them, or it would keep every later socket out of the match. */
    static NarratedEvent narrated(Record fact, HostedGame game) {
        try {
            return NarratedEvent.of(fact, SeatStates.terminal(game));
        } catch (RuntimeException e) {
            Cancellation.check();
            // The message could quote a secret.
            if (UNNARRATED.add(fact.getClass().getName())) {
                LOG.warn(
                        "match {}: rule set {} cannot narrate {}: {}",
                        game.id(),
                        game.rules().id(),
                        fact.getClass().getName(),
                        e.getClass().getName());
            }
            return NarratedEvent.of(fact, Optional.empty());
        }
    }
}
