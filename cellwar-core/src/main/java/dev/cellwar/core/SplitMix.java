package dev.cellwar.core;

/** SplitMix64, whose n-th word can be computed without the ones before it. */
final class SplitMix implements Chance, ChanceSource {
    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;
    private static final long DERIVED = 0x6A09E667F3BCC909L;

    private final long origin;
    private long position;
    /** Mixed one draw early, while the processor has other work, so that a move never waits for it. */
    private long nextWord;

    SplitMix(long seed) {
        origin = mix(seed);
        position = origin + GOLDEN_GAMMA;
        nextWord = mix(position);
    }

    static long derive(long seed, long n) {
        return mix(mix(seed ^ DERIVED) + (n + 1) * GOLDEN_GAMMA);
    }

    @Override
    public int below(int bound) {
        int value = scale(nextWord, bound);
        position += GOLDEN_GAMMA;
        nextWord = mix(position);
        return value;
    }

    @Override
    public int draw(int index, int bound) {
        return scale(mix(origin + (index + 1L) * GOLDEN_GAMMA), bound);
    }

    private static int scale(long word, int bound) {
        return (int) Math.multiplyHigh(word >>> 1, 2L * bound);
    }

    private static long mix(long z) {
        z = (z ^ (z >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }
}
