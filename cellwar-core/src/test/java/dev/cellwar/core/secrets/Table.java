package dev.cellwar.core.secrets;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Context;
import dev.cellwar.core.Event;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import java.util.ArrayList;
import java.util.List;

/** A context that keeps its events. */
final class Table implements Context {
    private final Chance random;
    private final List<Event> events = new ArrayList<>();

    Table(long seed) {
        random = Chance.seeded(seed);
    }

    @Override
    public int below(int bound) {
        return random.below(bound);
    }

    @Override
    public boolean isWatched() {
        return true;
    }

    @Override
    public void emit(Seats audience, Record fact) {
        events.add(new Event(audience, fact));
    }

    List<Record> heardBy(Seat seat) {
        return events.stream()
                .filter(event -> event.audience().contains(seat))
                .map(Event::fact)
                .toList();
    }
}
