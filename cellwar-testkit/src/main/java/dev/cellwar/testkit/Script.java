package dev.cellwar.testkit;

import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.RandomDistribution;

/**
 * A game of any rule set, as numbers that jqwik can generate and shrink.
 *
 * @param seed the match's seed
 * @param departureOdds a seat leaves at about one step in this many; 0 is never
 * @param steps each seeds the choice of one seat and its move
 */
record Script(int seed, int departureOdds, List<Integer> steps) {
    static Arbitrary<Script> arbitrary(int longest) {
        Arbitrary<Integer> numbers =
                Arbitraries.integers().between(0, 1 << 20).withDistribution(RandomDistribution.uniform());
        // The Legal law of a late position needs a long game, so every script is full length.
        return Combinators.combine(
                        numbers, Arbitraries.of(0, 0, 100, 25), numbers.list().ofSize(longest))
                .as(Script::new);
    }

    Script cut(int length) {
        return new Script(seed, departureOdds, steps.subList(0, Math.min(length, steps.size())));
    }

    Script without(int index) {
        List<Integer> rest = new ArrayList<>(steps);
        rest.remove(index);
        return new Script(seed, departureOdds, rest);
    }
}
