package dev.cellwar.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class ChanceTest {
    @Test
    void aSeededDrawFollowsTheDocumentedAlgorithm() {
        long seed = 42;
        // The JDK's SplittableRandom is an independent SplitMix64.
        long mixed = new SplittableRandom(seed - 0x9E3779B97F4A7C15L).nextLong();
        SplittableRandom words = new SplittableRandom(mixed);
        Chance stream = Chance.seeded(seed);

        for (int index = 0; index < 100; index++) {
            int bound = Integer.MAX_VALUE >> (index % 31);
            int expected = BigInteger.valueOf(words.nextLong() >>> 1)
                    .multiply(BigInteger.valueOf(bound))
                    .shiftRight(63)
                    .intValue();
            assertThat(ChanceSource.seeded(seed).draw(index, bound)).isEqualTo(expected);
            assertThat(stream.below(bound)).isEqualTo(expected);
        }
    }

    @Test
    void everyOrderOfAShuffleIsAsLikely() {
        Map<List<Integer>, Integer> counts = new HashMap<>();
        for (int seed = 0; seed < 24_000; seed++) {
            List<Integer> cards = new ArrayList<>(List.of(1, 2, 3, 4));
            Chance.seeded(Chance.derive(5, seed)).shuffle(cards);
            counts.merge(cards, 1, Integer::sum);
        }

        assertThat(counts.values()).hasSize(24).allMatch(count -> count > 870 && count < 1130);
    }
}
