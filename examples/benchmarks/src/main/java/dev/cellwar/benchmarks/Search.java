package dev.cellwar.benchmarks;

import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Match;
import dev.cellwar.core.bots.Bots;
import java.util.List;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** What search costs, over several matches that are half over. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the fields up.
public class Search {
    private static final int POSITIONS = 16;
    private static final int ITERATIONS = 300;

    @Param("durak")
    public String game;

    private final ChanceSource source = ChanceSource.seeded(1);
    private List<Match<?, ?>> positions;
    private int calls;

    @Setup
    public void load() {
        Workload<?, ?> workload = Workload.named(game);
        positions =
                Stream.<Match<?, ?>>generate(workload::midGame).limit(POSITIONS).toList();
    }

    @Benchmark
    public Object fork() {
        return next().fork(source);
    }

    @Benchmark
    @OperationsPerInvocation(ITERATIONS)
    public Object iterate() {
        return search(next());
    }

    private Match<?, ?> next() {
        calls = (calls + 1) % POSITIONS;
        return positions.get(calls);
    }

    private <M, V> M search(Match<M, V> match) {
        return Bots.<M, V>mcts(calls, ITERATIONS).choose(match.observe(match.toAct()));
    }
}
