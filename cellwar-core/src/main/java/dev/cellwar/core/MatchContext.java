package dev.cellwar.core;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Gives the rules their draws, fresh or recorded, and holds their events until a change is complete. */
final class MatchContext implements Context {
    private final ChanceSource source;
    private final @Nullable MatchLog<?> log;
    private int unloggedDraws;
    private @Nullable List<Integer> recorded;
    private int recordedUsed;
    private List<Consumer<Event>> listeners = List.of();
    private @Nullable List<Event> pending;

    MatchContext(ChanceSource source, @Nullable MatchLog<?> log) {
        this.source = source;
        this.log = log;
    }

    /** Returns a context that repeats one entry's draws, and logs and tells nothing. */
    static MatchContext repeating(List<Integer> draws) {
        // A departure that now stands on an earlier state may want other draws than it had.
        return new MatchContext((index, bound) -> index < draws.size() ? draws.get(index) % bound : 0, null);
    }

    @Override
    public int below(int bound) {
        MatchLog<?> log = this.log;
        int value = recorded != null
                ? nextRecorded(recorded)
                : source.draw(log == null ? unloggedDraws++ : log.drawCount(), bound);
        if (value < 0 || value >= bound) {
            throw outOfRange(value, bound);
        }
        if (log != null) {
            log.addDraw(value);
        }
        return value;
    }

    private static RuntimeException outOfRange(int value, int bound) {
        return bound < 1
                ? new IllegalArgumentException("a draw needs a positive bound, not " + bound)
                : new BadInputException("the draw " + value + " is outside 0.." + (bound - 1));
    }

    private int nextRecorded(List<Integer> draws) {
        if (recordedUsed == draws.size()) {
            throw new BadInputException("the rules need more draws than the " + draws.size() + " recorded");
        }
        return draws.get(recordedUsed++);
    }

    /** Takes the draws from a list, or with null from the source again. */
    void useRecorded(@Nullable List<Integer> draws) {
        recorded = draws;
        recordedUsed = 0;
    }

    void requireRecordedUsed() {
        if (recorded != null && recordedUsed < recorded.size()) {
            throw new BadInputException(
                    "the rules use " + recordedUsed + " of the " + recorded.size() + " recorded draws");
        }
    }

    void listen(Consumer<Event> listener) {
        List<Consumer<Event>> all = new ArrayList<>(listeners);
        all.add(listener);
        listeners = all;
        if (pending == null) {
            pending = new ArrayList<>();
        }
    }

    @Override
    public boolean isWatched() {
        return pending != null;
    }

    @Override
    public void emit(Seats audience, Record fact) {
        if (pending != null) {
            pending.add(new Event(audience, fact));
        }
    }

    void dropEvents() {
        if (pending != null) {
            pending.clear();
        }
    }

    void deliverEvents() {
        List<Event> events = pending;
        if (events != null && !events.isEmpty()) {
            // A listener may play on, or throw.
            pending = new ArrayList<>();
            for (Event event : events) {
                listeners.forEach(listener -> listener.accept(event));
            }
        }
    }
}
