package dev.cellwar.core;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A match's entries and draws in flat arrays, and which entries still count after rollbacks. */
final class MatchLog<M> {
    /** What the log holds in place of a move. */
    sealed interface Mark {}

    enum Tick implements Mark {
        START,
        STEP
    }

    /** A departure, after going back to {@code target} entries; its own index if nothing is undone. */
    record Leave(Departure departure, int target) implements Mark {}

    record Rollback(int target) implements Mark {}

    private static final int SEAT_BITS = 3;
    private static final int MAX_DRAWS = 1 << (Integer.SIZE - 1 - SEAT_BITS);
    private static final int FIRST_CAPACITY = 128;

    private Object[] items = new Object[FIRST_CAPACITY];
    /** Per entry: the number of draws made by its end, above its seat's index. */
    private int[] heads = new int[FIRST_CAPACITY];

    private int size;
    private int[] draws = new int[FIRST_CAPACITY];
    private int drawCount;

    int size() {
        return size;
    }

    int drawCount() {
        return drawCount;
    }

    void addDraw(int value) {
        if (drawCount == draws.length) {
            growDraws();
        }
        draws[drawCount++] = value;
    }

    private void growDraws() {
        if (drawCount >= MAX_DRAWS - 1) {
            throw new BadInputException("the match has reached the limit of " + MAX_DRAWS + " draws");
        }
        draws = Arrays.copyOf(draws, Math.min(MAX_DRAWS - 1, 2 * drawCount));
    }

    /** Adds a move or a mark, which owns the draws made since the last entry. */
    void add(Object item, Seat seat) {
        if (size == items.length) {
            growEntries();
        }
        items[size] = item;
        heads[size++] = drawCount << SEAT_BITS | seat.index();
    }

    private void growEntries() {
        items = Arrays.copyOf(items, 2 * size);
        heads = Arrays.copyOf(heads, 2 * size);
    }

    /** Keeps this many entries and their draws. */
    void truncate(int length) {
        size = length;
        drawCount = drawsBefore(length);
    }

    Object item(int index) {
        return items[index];
    }

    Seat seat(int index) {
        return Seat.of(1 + (heads[index] & ((1 << SEAT_BITS) - 1)));
    }

    boolean isMove(int index) {
        return !(items[index] instanceof Mark);
    }

    List<Integer> draws(int index) {
        int[] own = Arrays.copyOfRange(draws, drawsBefore(index), drawsBefore(index + 1));
        return own.length == 0 ? List.of() : Moves.lazy(own.length, i -> own[i]);
    }

    private int drawsBefore(int index) {
        return index == 0 ? 0 : heads[index - 1] >>> SEAT_BITS;
    }

    /** Returns the entries from an index on. Many are made on demand from a copy of the arrays, to save memory. */
    List<Entry<M>> entries(int from) {
        if (size - from <= FIRST_CAPACITY) {
            return IntStream.range(from, size).mapToObj(this::entry).toList();
        }
        MatchLog<M> copy = new MatchLog<>();
        copy.items = Arrays.copyOf(items, size);
        copy.heads = Arrays.copyOf(heads, size);
        copy.draws = Arrays.copyOf(draws, drawCount);
        return Moves.lazy(size - from, index -> copy.entry(from + index));
    }

    @SuppressWarnings("unchecked") // Whatever is not a mark was added as a move.
    private Entry<M> entry(int index) {
        Object item = items[index];
        if (item instanceof Tick) {
            return item == Tick.START ? new Entry.Started<>(draws(index)) : new Entry.Stepped<>(draws(index));
        }
        if (item instanceof Leave leave) {
            return new Entry.Left<>(seat(index), leave.departure(), leave.target() < index, draws(index));
        }
        if (item instanceof Rollback rollback) {
            return new Entry.RolledBack<>(rollback.target());
        }
        return new Entry.Played<>(seat(index), (M) item, draws(index));
    }

    /** Returns the entries that shape the state after going back to a length: later departures stand. */
    List<Integer> standing(int length) {
        List<Integer> kept = new ArrayList<>();
        int undoneFrom = length;
        for (int index = size - 1; index >= 0; index--) {
            Object item = items[index];
            boolean undone = index >= undoneFrom;
            if (item instanceof Leave || !(undone || item instanceof Rollback)) {
                kept.add(index);
            }
            if (item instanceof Leave leave) {
                // A departure stands, and so does the undoing of its turn.
                undoneFrom = Math.min(undoneFrom, leave.target());
            } else if (!undone && item instanceof Rollback rollback) {
                undoneFrom = rollback.target();
            }
        }
        Collections.reverse(kept);
        return kept;
    }

    /** Returns where the latest run of standing moves by this seat began, or the size if another moved last. */
    int turnStart(Seat seat) {
        int start = size;
        List<Integer> standing = standing(size);
        for (int i = standing.size() - 1; i >= 0; i--) {
            int index = standing.get(i);
            if (isMove(index) && seat(index) == seat) {
                start = index;
            } else if (!(items[index] instanceof Leave)) {
                break;
            }
        }
        return start;
    }

    /** Returns the log's length after each run of standing moves by one seat, but not a run still going on. */
    List<Integer> turnEnds(Seats acting) {
        List<Integer> ends = new ArrayList<>();
        @Nullable Seat mover = null;
        for (int index : standing(size)) {
            if (isMove(index)) {
                if (seat(index) == mover) {
                    ends.remove(ends.size() - 1);
                }
                mover = seat(index);
                ends.add(index + 1);
            }
        }
        return List.copyOf(mover != null && acting.contains(mover) ? ends.subList(0, ends.size() - 1) : ends);
    }
}
