package dev.cellwar.core;

import java.security.SecureRandom;

/** Where a match's draws come from. The host supplies it, and bots never see it. */
@FunctionalInterface
public interface ChanceSource {
    /** Returns the draw at an index of the log, from 0 up to, but not including, the bound. */
    int draw(int index, int bound);

    /**
     * Returns draws that depend only on the seed and their index, on every JDK.
     *
     * <p>With {@code mix} as SplitMix64's finaliser, word {@code i} is {@code mix(mix(seed) + (i + 1)
     * * 0x9E3779B97F4A7C15)}, and the draw is {@code floor((word >>> 1) * bound / 2^63)}.
     */
    static ChanceSource seeded(long seed) {
        return new SplitMix(seed);
    }

    /** Returns draws that nobody can predict, for servers. One source serves many threads. */
    static ChanceSource secure() {
        SecureRandom random = new SecureRandom();
        return (index, bound) -> random.nextInt(bound);
    }

    /** Returns these draws, by index, for tests. Asking for more is an error. */
    static ChanceSource scripted(int... draws) {
        int[] script = draws.clone();
        return (index, bound) -> {
            if (index >= script.length) {
                throw new BadInputException("the script has only " + script.length + " draws");
            }
            return script[index];
        };
    }
}
