package dev.cellwar.lab.solving.graph;

import com.carrotsearch.hppc.IntArrayList;
import dev.cellwar.core.Chance;
import dev.cellwar.core.Context;
import dev.cellwar.core.Event;
import dev.cellwar.core.Seats;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.ToIntFunction;

/** The context of one run of the rules, whose draws go where they are told. It notes them, and the events. */
final class SteeredContext implements Context {
    interface Steering {
        /** Returns the branch to take at the n-th fork, or {@link #STOP}. */
        int branch(int index, Fork fork);
    }

    static final int STOP = -1;

    /** An error, so that the rules do not catch it. */
    private static final class Stopped extends Error {
        Stopped() {
            super(null, null, false, false);
        }
    }

    private final Steering steering;
    final List<Fork> forks = new ArrayList<>();
    final IntArrayList draws = new IntArrayList();
    final List<Event> events = new ArrayList<>();
    double probability = 1;
    boolean isStopped;

    SteeredContext(Steering steering) {
        this.steering = steering;
    }

    private int draw(Fork fork) {
        int branch = 0;
        if (fork.branches() > 1) {
            branch = isStopped ? STOP : steering.branch(forks.size(), fork);
            if (branch == STOP) {
                isStopped = true;
                throw new Stopped();
            }
            forks.add(fork);
            probability *= fork.probability(branch);
        }
        draws.add(fork.value(branch));
        return fork.value(branch);
    }

    @Override
    public int below(int bound) {
        if (bound < 1) {
            throw new IllegalArgumentException("a draw needs a positive bound, not " + bound);
        }
        return draw(new Fork(bound));
    }

    /** Draws as {@link Chance#shuffle} does, but orders that differ only in equal things are walked once. */
    @Override
    public <T> void shuffle(List<T> list) {
        for (int last = list.size() - 1; last > 0; last--) {
            IntArrayList firsts = new IntArrayList();
            int[] counts = new int[last + 1];
            for (int index = 0; index <= last; index++) {
                int kind = 0;
                while (kind < firsts.size() && !Objects.equals(list.get(firsts.get(kind)), list.get(index))) {
                    kind++;
                }
                if (counts[kind]++ == 0) {
                    firsts.add(index);
                }
            }
            Collections.swap(
                    list, last, draw(new Fork(last + 1, firsts.toArray(), Arrays.copyOf(counts, firsts.size()))));
        }
    }

    /** Walks each choice once, however great its weight. */
    @Override
    public <T> T pickWeighted(List<T> choices, ToIntFunction<? super T> weight) {
        int[] all = choices.stream().mapToInt(weight).toArray();
        long total = Arrays.stream(all).asLongStream().sum();
        if (total < 1 || total > Integer.MAX_VALUE || Arrays.stream(all).anyMatch(each -> each < 0)) {
            return Context.super.pickWeighted(choices, weight);
        }
        int[] weights = Arrays.stream(all).filter(each -> each > 0).toArray();
        int[] firsts = new int[weights.length];
        for (int branch = 1; branch < weights.length; branch++) {
            firsts[branch] = firsts[branch - 1] + weights[branch - 1];
        }
        int value = draw(new Fork((int) total, firsts, weights));
        Chance drawn = bound -> value;
        return drawn.pickWeighted(choices, weight);
    }

    @Override
    public boolean isWatched() {
        return true;
    }

    @Override
    public void emit(Seats audience, Record fact) {
        events.add(new Event(Objects.requireNonNull(audience, "audience"), Objects.requireNonNull(fact, "fact")));
    }
}
