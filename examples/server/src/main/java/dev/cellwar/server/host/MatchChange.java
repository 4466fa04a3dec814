package dev.cellwar.server.host;

import dev.cellwar.core.Entry;
import dev.cellwar.core.Event;
import dev.cellwar.core.Seat;
import java.util.List;
import java.util.Optional;

/**
 * One committed change to a match. With neither a seat that joined nor an entry, the host has stopped it.
 *
 * @param game the match just after it, valid only while the watcher is being told
 * @param joined the seat that was taken
 * @param entry the move, step or departure, which may be a secret
 * @param events what the rules said of it, secrets included; the set-up's come when the match begins
 */
public record MatchChange(HostedGame game, Optional<Seat> joined, Optional<Entry<Object>> entry, List<Event> events) {
    /** Returns the facts that a seat may know. */
    public List<Record> factsFor(Seat seat) {
        return events.stream()
                .filter(event -> event.audience().contains(seat))
                .map(Event::fact)
                .toList();
    }

    public Optional<Entry.Left<Object>> departure() {
        return entry.flatMap(made -> made instanceof Entry.Left<Object> left ? Optional.of(left) : Optional.empty());
    }
}
