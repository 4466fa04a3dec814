package dev.cellwar.benchmarks;

import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Whole games, through the library and in a bare loop. One operation is one game. */
public class PlayOuts {
    /** Counts moves beside games. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.OPERATIONS)
    public static class Count {
        public long moves;

        @Setup(Level.Iteration)
        public void reset() {
            moves = 0;
        }
    }

    /** A game through the public API. */
    @State(Scope.Thread)
    @SuppressWarnings("NullAway.Init") // JMH sets the fields up.
    public static class Library {
        @Param("durak")
        public String game;

        Workload<?, ?> workload;

        @Setup
        public void load() {
            workload = Workload.named(game);
        }
    }

    /** The same game with nothing around it. */
    @State(Scope.Thread)
    @SuppressWarnings("NullAway.Init") // JMH sets the fields up.
    public static class Bare {
        @Param("durak")
        public String game;

        BareGame loop;

        @Setup
        public void load() {
            loop = BareGame.named(game);
        }
    }

    @Benchmark
    public void library(Library state, Count count) {
        count.moves += state.workload.play();
    }

    @Benchmark
    public void bare(Bare state, Count count) {
        count.moves += state.loop.play();
    }
}
