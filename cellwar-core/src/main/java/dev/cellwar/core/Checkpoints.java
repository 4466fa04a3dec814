package dev.cellwar.core;

import dev.cellwar.core.world.World;
import java.util.Iterator;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Copies of the state just after some moves and steps of a log, made while going back. What a move was played on
 * depends only on the entries before it, so a copy holds until its entry is erased.
 */
final class Checkpoints<M, V> {
    private static final int LEAST_GAP = 8;
    private static final int MOST_IN_A_PASS = 16;

    private static final long MOST_BYTES = 16 << 20;
    private static final long BYTES_OF_A_STATE = 1024;
    private static final long BYTES_OF_AN_ENTITY = 128;
    /** Larger maps are hash tables, whose size goes by the entities. */
    private static final long MOST_CELLS = 1 << 16;

    private final NavigableMap<Integer, MatchState<M, V>> byIndex = new TreeMap<>();
    private boolean hasGoneBack;
    private int capacity;

    boolean has(int index) {
        return byIndex.containsKey(index);
    }

    /** Returns a state of the caller's own for just after an entry, if there is a checkpoint. */
    @Nullable
    MatchState<M, V> restore(int index) {
        MatchState<M, V> kept = byIndex.get(index);
        return kept == null ? null : kept.copy();
    }

    /**
     * Begins a pass over this many entries, and returns how many of them lie between its checkpoints. A long pass
     * leaves wide gaps, which later passes fill. The first leaves none: most matches go back once at most.
     */
    int beginPass(int entries, MatchState<M, V> now) {
        boolean isFirst = !hasGoneBack;
        hasGoneBack = true;
        if (isFirst || entries < LEAST_GAP) {
            return Integer.MAX_VALUE;
        }
        capacity = (int) (MOST_BYTES / bytesOf(now.state));
        int count = Math.min(MOST_IN_A_PASS, capacity / 2);
        return count == 0 ? Integer.MAX_VALUE : LEAST_GAP * (1 + (entries - 1) / (LEAST_GAP * count));
    }

    private static long bytesOf(Object state) {
        if (!(state instanceof World<?> world)) {
            return BYTES_OF_A_STATE;
        }
        long cells = Math.min(MOST_CELLS, Math.min(MOST_CELLS, world.width()) * Math.min(MOST_CELLS, world.height()));
        return BYTES_OF_A_STATE
                + Integer.BYTES * (cells + world.created())
                + BYTES_OF_AN_ENTITY * world.entities().size();
    }

    void keep(int index, MatchState<M, V> state) {
        if (byIndex.size() >= capacity) {
            // A match mostly goes on backwards, so the later ones go first.
            NavigableMap<Integer, MatchState<M, V>> later = byIndex.tailMap(index, false);
            dropEverySecond(4 * later.size() > byIndex.size() ? later : byIndex);
        }
        byIndex.put(index, state.copy());
    }

    private static void dropEverySecond(NavigableMap<Integer, ?> checkpoints) {
        boolean drops = true;
        for (Iterator<Integer> index = checkpoints.keySet().iterator(); index.hasNext(); drops = !drops) {
            index.next();
            if (drops) {
                index.remove();
            }
        }
    }

    /** Forgets the states after entries that are erased. */
    void truncate(int length) {
        while (!byIndex.isEmpty() && byIndex.lastKey() >= length) {
            byIndex.remove(byIndex.lastKey());
        }
    }
}
