package dev.cellwar.core;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A match's entries and draws in flat arrays. */
final class MatchLog<M> {
    /** What the log holds in place of a move. */
    sealed interface Mark {}

    enum Tick implements Mark {
        START,
        STEP
    }

    sealed interface Gone extends Mark {
        Departure departure();
    }

    /** A departure, after going back to {@code target} entries; its own index if nothing is undone. */
    record Leave(Departure departure, int target) implements Gone {}

    /** New draws for an earlier departure, which the change after this entry moves to another state. */
    record Redraw(Departure departure) implements Gone {}

    record Rollback(int target) implements Mark {}

    private static final int SEAT_BITS = 3;
    private static final int MAX_DRAWS = 1 << (Integer.SIZE - 1 - SEAT_BITS);
    private static final int FIRST_CAPACITY = 128;
    private static final Object[] NO_ITEMS = {};
    private static final int[] NO_NUMBERS = {};

    private Object[] items;
    /** Per entry: the number of draws made by its end, above its seat's index. */
    private int[] heads;

    private int size;
    private int[] draws;
    private int drawCount;
    /** Whether a copy reads these arrays, which may then be added to but not cut. */
    private boolean isShared;
    /** In a fork's log, what came before the fork. */
    private @Nullable MatchLog<M> earlier;
    /** The index of each {@link Leave}, of which a seat has one at most. */
    private List<Integer> leaves = List.of();

    private @Nullable Checkpoints<M, ?> checkpoints;

    MatchLog() {
        this(FIRST_CAPACITY);
    }

    private MatchLog(int capacity) {
        items = capacity == 0 ? NO_ITEMS : new Object[capacity];
        heads = capacity == 0 ? NO_NUMBERS : new int[capacity];
        draws = capacity == 0 ? NO_NUMBERS : new int[capacity];
    }

    /** Returns a copy of the first entries to read, at no cost. */
    private MatchLog<M> frozen(int length) {
        isShared = true;
        MatchLog<M> copy = new MatchLog<>(0);
        copy.become(this);
        copy.truncate(length);
        return copy;
    }

    /** Returns a copy of the entries from an index on, for {@link #restore}. */
    MatchLog<M> tail(int from) {
        MatchLog<M> tail = new MatchLog<>(0);
        tail.items = new Object[size - from];
        tail.heads = new int[size - from];
        tail.draws = new int[drawCount - drawsBefore(from)];
        tail.append(this, from);
        return tail;
    }

    /** Puts a {@link #tail} back in place of whatever follows its index now. */
    void restore(int from, MatchLog<M> tail) {
        truncate(from);
        append(tail, 0);
    }

    private void append(MatchLog<M> other, int from) {
        for (int index = from; index < other.size; index++) {
            other.draws(index).forEach(this::addDraw);
            if (other.items[index] instanceof Leave leave) {
                addLeave(leave, other.seat(index));
            } else {
                add(other.items[index], other.seat(index));
            }
        }
    }

    private void become(MatchLog<M> other) {
        items = other.items;
        heads = other.heads;
        size = other.size;
        draws = other.draws;
        drawCount = other.drawCount;
        earlier = other.earlier;
        leaves = other.leaves;
    }

    private void unshare() {
        items = items.clone();
        heads = heads.clone();
        draws = draws.clone();
        isShared = false;
    }

    /** Returns an empty log that goes on from a length, and can {@link #takeInEarlier} if it must go back. */
    MatchLog<M> branch(int length) {
        MatchLog<M> branch = new MatchLog<>(0);
        branch.earlier = length == 0 ? earlier : frozen(length);
        return branch;
    }

    void takeInEarlier() {
        if (earlier == null) {
            return;
        }
        Deque<MatchLog<M>> parts = new ArrayDeque<>();
        for (MatchLog<M> part = this; part != null; part = part.earlier) {
            parts.push(part);
        }
        MatchLog<M> whole = new MatchLog<>();
        parts.forEach(part -> whole.append(part, 0));
        become(whole);
    }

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
            throw new Faults.BadDraw("the match has reached the limit of " + MAX_DRAWS + " draws");
        }
        draws = Arrays.copyOf(draws, Math.min(MAX_DRAWS - 1, Math.max(FIRST_CAPACITY, 2 * drawCount)));
    }

    /** Adds a move or any mark but a {@link Leave}, which owns the draws made since the last entry. */
    void add(Object item, Seat seat) {
        if (size == items.length) {
            growEntries();
        }
        items[size] = item;
        heads[size++] = drawCount << SEAT_BITS | seat.index();
    }

    void addLeave(Leave leave, Seat seat) {
        leaves = Stream.concat(leaves.stream(), Stream.of(size)).toList();
        add(leave, seat);
    }

    /** Returns the index of the last {@link Leave} before an index, or 0. */
    int leaveBefore(int index) {
        int last = 0;
        for (int leave : leaves) {
            last = leave < index ? leave : last;
        }
        return last;
    }

    @SuppressWarnings("unchecked") // A log belongs to one match.
    <V> Checkpoints<M, V> checkpoints() {
        if (checkpoints == null) {
            checkpoints = new Checkpoints<>();
        }
        return (Checkpoints<M, V>) checkpoints;
    }

    private void growEntries() {
        items = Arrays.copyOf(items, Math.max(FIRST_CAPACITY, 2 * size));
        heads = Arrays.copyOf(heads, items.length);
    }

    /** Keeps this many entries and their draws. */
    void truncate(int length) {
        if (isShared && length < size) {
            unshare();
        }
        if (!leaves.isEmpty() && leaveBefore(size) >= length) {
            leaves = leaves.stream().filter(leave -> leave < length).toList();
        }
        if (checkpoints != null) {
            checkpoints.truncate(length);
        }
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

    boolean isDeparture(int index) {
        return items[index] instanceof Gone;
    }

    /** Returns where the run of redraws just before an index begins. */
    int redrawsBefore(int index) {
        int first = index;
        while (items[first - 1] instanceof Redraw) {
            first--;
        }
        return first;
    }

    List<Integer> draws(int index) {
        int[] own = Arrays.copyOfRange(draws, drawsBefore(index), drawsBefore(index + 1));
        return own.length == 0 ? List.of() : Moves.lazy(own.length, i -> own[i]);
    }

    private int drawsBefore(int index) {
        return index == 0 ? 0 : heads[index - 1] >>> SEAT_BITS;
    }

    /** Returns the entries from an index on. Many are made on demand from a frozen copy, to save memory. */
    List<Entry<M>> entries(int from) {
        if (size - from <= FIRST_CAPACITY) {
            return IntStream.range(from, size).mapToObj(this::entry).toList();
        }
        MatchLog<M> copy = frozen(size);
        return Moves.lazy(size - from, index -> copy.entry(from + index));
    }

    @SuppressWarnings("unchecked") // Whatever is not a mark was added as a move.
    private Entry<M> entry(int index) {
        Object item = items[index];
        if (item instanceof Tick) {
            return item == Tick.START ? new Entry.Started<>(draws(index)) : new Entry.Stepped<>(draws(index));
        }
        if (item instanceof Gone gone) {
            boolean turnUndone = gone instanceof Leave leave && leave.target() < index;
            return new Entry.Left<>(seat(index), gone.departure(), turnUndone, draws(index));
        }
        if (item instanceof Rollback rollback) {
            return new Entry.RolledBack<>(rollback.target());
        }
        return new Entry.Played<>(seat(index), (M) item, draws(index));
    }
}
