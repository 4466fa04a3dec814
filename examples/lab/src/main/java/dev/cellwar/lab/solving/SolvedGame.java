package dev.cellwar.lab.solving;

import dev.cellwar.core.Match;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.lab.solving.graph.PositionGraph;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;

/** A strategy, kept by position or by information set. */
interface SolvedGame<M, V> {
    record Figures(
            List<Double> values,
            double exploitability,
            double exploitabilityWithoutMemory,
            BigInteger informationSets,
            int iterations) {}

    PositionGraph<M, V> graph();

    Stream<InformationSet<M, V>> decisions();

    Policy<M, V> policy();

    Bot<M, V> bot(long seed);

    default Bot<M, V> bot(Match<M, V> match, long seed) {
        return bot(seed);
    }
}
