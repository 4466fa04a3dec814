package dev.cellwar.core;

import dev.cellwar.core.Faults.BadDraw;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Gives the rules their draws, fresh or recorded, and takes their events. */
final class MatchContext implements Context {
    private final ChanceSource source;
    private final @Nullable MatchLog<?> log;
    /** A fork counts its draws from 0, whatever came before it. */
    private final boolean isFork;

    private int forkDraws;
    private @Nullable List<Integer> recorded;
    private int recordedUsed;
    private @Nullable Listeners listeners;

    MatchContext(ChanceSource source, @Nullable MatchLog<?> log, boolean isFork) {
        this.source = Objects.requireNonNull(source, "source");
        this.log = log;
        this.isFork = isFork;
    }

    /** Returns a context that repeats one entry's draws, and logs and tells nothing. */
    static MatchContext repeating(List<Integer> draws) {
        // A log from release 0.1.0 has no new draws for a departure that a rollback moved to another state.
        return new MatchContext((index, bound) -> index < draws.size() ? draws.get(index) % bound : 0, null, true);
    }

    @Override
    public int below(int bound) {
        if (bound < 1) {
            throw new IllegalArgumentException("a draw needs a positive bound, not " + bound);
        }
        int value = recorded != null ? nextRecorded(recorded) : fresh(bound);
        if (value < 0 || value >= bound) {
            throw outOfRange(value, bound);
        }
        if (log != null) {
            log.addDraw(value);
        }
        return value;
    }

    private int fresh(int bound) {
        try {
            return source.draw(isFork || log == null ? forkDraws++ : log.drawCount(), bound);
        } catch (BadInputException e) {
            throw e.getClass() == BadInputException.class ? new BadDraw(e.getMessage()) : e;
        }
    }

    private static BadDraw outOfRange(int value, int bound) {
        return new BadDraw("the draw " + value + " is outside 0.." + (bound - 1));
    }

    private int nextRecorded(List<Integer> draws) {
        if (recordedUsed == draws.size()) {
            throw new BadDraw("the rules need more draws than the " + draws.size() + " recorded");
        }
        return draws.get(recordedUsed++);
    }

    /** Takes the draws from a list, or with null from the source again. */
    void useRecorded(@Nullable List<Integer> draws) {
        recorded = draws;
        recordedUsed = 0;
    }

    boolean isRecorded() {
        return recorded != null;
    }

    void requireRecordedUsed() {
        if (recorded != null && recordedUsed < recorded.size()) {
            throw new BadDraw("the rules use " + recordedUsed + " of the " + recorded.size() + " recorded draws");
        }
    }

    void listen(Consumer<Event> listener) {
        Objects.requireNonNull(listener, "listener");
        if (listeners == null) {
            listeners = new Listeners();
        }
        listeners.add(listener);
    }

    @Override
    public boolean isWatched() {
        return listeners != null;
    }

    @Override
    public void emit(Seats audience, Record fact) {
        if (listeners != null) {
            listeners.hold(
                    new Event(Objects.requireNonNull(audience, "audience"), Objects.requireNonNull(fact, "fact")));
        }
    }

    void dropEvents() {
        if (listeners != null) {
            listeners.drop();
        }
    }

    void deliverEvents() {
        if (listeners != null) {
            // A listener may play on, with draws of its own.
            useRecorded(null);
            listeners.deliver();
        }
    }
}
