package dev.cellwar.core;

import java.util.List;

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
