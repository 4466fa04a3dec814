package dev.cellwar.server.host;

import dev.cellwar.core.Entry;
import dev.cellwar.core.Event;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import java.util.List;
import java.util.Optional;

/**
 * One committed change to a match. With no seat and no entry, a lobby has begun or the host has stopped it.
 *
 * @param game the match just after it, valid only while the watcher is being told
 * @param joined the seat that was taken
 * @param unseated the seat that was given back
 * @param entry the move, step or departure, which may be a secret
 * @param events what the rules said of it, secrets included; the set-up's come when the match begins
 */
public record MatchChange(
        HostedGame game,
        Optional<Seat> joined,
        Optional<Seat> unseated,
        Optional<Entry<Object>> entry,
        List<Event> events) {
    /** Returns the facts that each of some seats may know. */
    public List<Record> factsFor(Seats seats) {
        return events.stream()
                .filter(event -> event.audience().containsAll(seats))
                .map(Event::fact)
                .toList();
    }

    public Optional<Entry.Left<Object>> departure() {
        return entry.flatMap(made -> made instanceof Entry.Left<Object> left ? Optional.of(left) : Optional.empty());
    }
}
