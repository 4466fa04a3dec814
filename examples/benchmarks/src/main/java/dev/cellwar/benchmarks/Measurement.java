package dev.cellwar.benchmarks;

import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** One benchmark run by JMH in a JVM of its own: operations and moves a second, and bytes an operation. */
record Measurement(double operations, double moves, double bytes) {
    static Measurement of(Class<?> suite, String method, String game, int threads) {
        var options = new OptionsBuilder()
                .include(suite.getName() + "\\." + method + "$")
                .param("game", game)
                .threads(threads)
                .forks(1)
                // The compiler needs much longer for Tactics, and would otherwise take the second thread's core.
                .warmupIterations(game.equals("tactics") ? 40 : 4)
                .warmupTime(TimeValue.milliseconds(500))
                .measurementIterations(3)
                .measurementTime(TimeValue.milliseconds(500))
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build();
        try {
            RunResult run = new Runner(options).runSingle();
            return new Measurement(
                    run.getPrimaryResult().getScore(), secondary(run, "moves"), secondary(run, "gc.alloc.rate.norm"));
        } catch (RunnerException e) {
            throw new IllegalStateException("JMH could not run " + method + " for " + game, e);
        }
    }

    private static double secondary(RunResult run, String name) {
        var result = run.getSecondaryResults().get(name);
        return result == null ? 0 : result.getScore();
    }

    double bytesPerMove() {
        return bytes * operations / moves;
    }
}
