package dev.cellwar.core;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.IntFunction;

/** Lists of legal moves that can be counted and indexed without building them all. */
public final class Moves {
    private Moves() {}

    /** Returns a list that makes each move when it is asked for. */
    public static <M> List<M> lazy(int count, IntFunction<M> moveAt) {
        return new Lazy<>(count, moveAt);
    }

    private static final class Lazy<M> extends AbstractList<M> implements RandomAccess {
        private final int count;
        private final IntFunction<M> moveAt;

        Lazy(int count, IntFunction<M> moveAt) {
            this.count = count;
            this.moveAt = moveAt;
        }

        @Override
        public M get(int index) {
            return moveAt.apply(Objects.checkIndex(index, count));
        }

        @Override
        public int size() {
            return count;
        }
    }
}
