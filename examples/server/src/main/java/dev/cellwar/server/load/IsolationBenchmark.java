package dev.cellwar.server.load;

import dev.cellwar.core.json.Json;
import dev.cellwar.server.operations.Workers;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;

/**
 * Plays ordinary matches against a server of its own on loopback: to warm up, alone, and then among {@link Abuses}
 * until all their matches have been created. It takes the seconds for each part, and whether stuck threads {@code spin}
 * or {@code sleep}.
 *
 * <p>One connection plays 50 matches in turn, as fast as it can. Once a second a visitor waits for a dice bot, asks for
 * a hint, uploads a battle and checks health. The run fails if these see an error, or if the median move takes over
 * three times as long as on the quiet server.
 */
public final class IsolationBenchmark {
    private static final int MATCHES = 50;
    private static final int MOST_SLOWDOWN = 3;

    /** As in the Dockerfile: long jobs and abandoned threads give way to ordinary moves. */
    private static final String[] JVM_OPTIONS = {
        "-XX:ThreadPriorityPolicy=1",
        "-XX:JavaPriority1_To_OSPriority=19",
        "-XX:JavaPriority2_To_OSPriority=10",
        "-XX:-PrintWarnings"
    };

    private final HttpCaller visitor;
    private final AtomicInteger errors = new AtomicInteger();
    private final AtomicInteger visits = new AtomicInteger();
    private final AtomicLong longestBotWait = new AtomicLong();

    private IsolationBenchmark(URI server) {
        visitor = new HttpCaller(server, "203.0.113.1");
    }

    /** Takes the seconds for each part, and whether the threads that are stuck {@code spin} or {@code sleep}. */
    public static void main(String[] args) throws IOException {
        if (!String.join(" ", args).matches("([1-9][0-9]{0,3}( spin| sleep)?)?")) {
            System.err.println("usage: IsolationBenchmark [SECONDS [spin|sleep]]");
            System.exit(2);
        }
        Duration length = Duration.ofSeconds(args.length > 0 ? Integer.parseInt(args[0]) : 40);
        Path folder = Files.createTempDirectory(Path.of("").toAbsolutePath(), "cellwar-load");
        boolean passed;
        try (ServerProcess server = new ServerProcess(HangingRules.class, folder, Optional.empty(), JVM_OPTIONS)) {
            passed = new IsolationBenchmark(server.uri())
                    .run(server, length, !List.of(args).contains("sleep"), System.out);
        } finally {
            LoadBenchmark.delete(folder);
        }
        System.exit(passed ? 0 : 1);
    }

    private boolean run(ServerProcess server, Duration length, boolean spins, PrintStream out) throws IOException {
        try (LoadClient client = new LoadClient(server.uri(), MATCHES, 1);
                Abuses abuses = new Abuses(server.uri(), spins);
                Workers visiting = new Workers("visitor", 1)) {
            visiting.every(Duration.ofSeconds(1), this::visit);
            errors.addAndGet(client.run(length).errors());
            longestBotWait.set(0);
            visits.set(0);
            LoadClient.Run quiet = report("quiet", client.run(length), out);
            abuses.start();
            LoadClient.Run abused = report("abused", client.run(length, abuses::isSettingUp), out);

            abuses.counts().forEach((what, count) -> LoadBenchmark.print(out, "", "%d %s", count.get(), what));
            visitor.ok("/metrics", "", null)
                    .lines()
                    .filter(line -> line.matches("cellwar_(threads_stuck|matches_set_aside|timer_lag_seconds) .*"))
                    .forEach(line -> LoadBenchmark.print(out, "", "%s", line));
            LoadBenchmark.print(out, "heap", "%d MB live of 512", server.liveHeap() >> 20);
            double ratio = LoadBenchmark.ms(abused, 50) / LoadBenchmark.ms(quiet, 50);
            LoadBenchmark.print(out, "errors", "%d", errors.get());
            LoadBenchmark.print(out, "ratio", "%.2f times the quiet median", ratio);
            return errors.get() == 0 && ratio <= MOST_SLOWDOWN;
        }
    }

    private LoadClient.Run report(String label, LoadClient.Run run, PrintStream out) {
        errors.addAndGet(run.errors());
        LoadBenchmark.print(
                out,
                label,
                "%d moves in %d s: median %.2f ms, 99%% %.1f ms, worst %.0f ms; %d visits, in which a dice bot's turn took at most %d ms",
                run.nanos().size(),
                run.elapsed().toSeconds(),
                LoadBenchmark.ms(run, 50),
                LoadBenchmark.ms(run, 99),
                LoadBenchmark.ms(run, 100),
                visits.getAndSet(0),
                TimeUnit.NANOSECONDS.toMillis(longestBotWait.getAndSet(0)));
        return run;
    }

    /** Does what an ordinary person does besides moving: waits for a bot, asks for a hint and uploads a battle. */
    private void visit() {
        try {
            String match = visitor.create("cubes", Map.of("player_count", 2), Map.of("1", "basic"));
            String token = visitor.join(match);
            long start = System.nanoTime();
            while (Json.parse(visitor.ok(match + "/view", token, null))
                    .get("moves")
                    .isEmpty()) {
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10));
            }
            longestBotWait.accumulateAndGet(System.nanoTime() - start, Math::max);
            visitor.ok(match + "/hint", token, null);
            visitor.ok(match + "/leave", token, "");
            visitor.ok("/tactics/battles", "", Abuses.marchers(1) + "// A long comment.\n".repeat(1_000));
            visitor.ok("/health", "", null);
            visits.incrementAndGet();
        } catch (RuntimeException e) {
            errors.incrementAndGet();
            throw e;
        }
    }
}
