package dev.cellwar.core;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;

/** Random numbers: a match's draws when rules are handed one, or a bot's own. */
public interface Chance {
    /** Draws evenly from 0 up to, but not including, a positive bound. */
    int below(int bound);

    /** Rolls one die, from 1 to its number of sides. */
    default int roll(int sides) {
        return 1 + below(sides);
    }

    /** Draws one element of a list that is not empty. */
    default <T> T pick(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    /** Draws one element, each as often as its weight says. No weight is negative, and they add up to a positive int. */
    default <T> T pickWeighted(List<T> choices, ToIntFunction<? super T> weight) {
        int[] weights = choices.stream().mapToInt(weight).toArray();
        long total = Arrays.stream(weights).asLongStream().sum();
        if (total < 1 || total > Integer.MAX_VALUE || Arrays.stream(weights).anyMatch(each -> each < 0)) {
            throw new IllegalArgumentException("cannot draw by the weights " + Arrays.toString(weights));
        }
        int index = 0;
        for (int rest = below((int) total); rest >= weights[index]; index++) {
            rest -= weights[index];
        }
        return choices.get(index);
    }

    /** Puts a list in a random order. */
    default <T> void shuffle(List<T> list) {
        for (int i = list.size() - 1; i > 0; i--) {
            list.set(i, list.set(below(i + 1), list.get(i)));
        }
    }

    /** Returns a repeatable stream for one thread, with the numbers of {@link ChanceSource#seeded}. */
    static Chance seeded(long seed) {
        return new SplitMix(seed);
    }

    /** Derives the n-th of many unrelated seeds, such as one per game or per bot. It can be inverted, so it hides nothing. */
    static long derive(long seed, long n) {
        return SplitMix.derive(seed, n);
    }
}
