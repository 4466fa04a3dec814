package dev.cellwar.server.load;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Plays many games of CellWar at once against a server of its own on loopback, as fast as they will go. */
public final class LoadBenchmark {
    private static final int MOST_CONNECTIONS = 1_000;
    private static final double MEGABYTE = 1 << 20;

    private LoadBenchmark() {}

    /** Takes the number of matches, the seconds to measure for, and the URL of an empty PostgreSQL database. */
    public static void main(String[] args) throws IOException, SQLException {
        if (args.length > 3 || !Stream.of(args).limit(2).allMatch(word -> word.matches("[1-9][0-9]{0,4}"))) {
            System.err.println("usage: LoadBenchmark [MATCHES [SECONDS [JDBC_URL]]]");
            System.exit(2);
        }
        int matches = args.length > 0 ? Integer.parseInt(args[0]) : 1_000;
        Duration length = Duration.ofSeconds(args.length > 1 ? Integer.parseInt(args[1]) : 30);
        // Not the system's temporary folder, which may be in memory and sync nothing.
        Path folder = Files.createTempDirectory(Path.of("").toAbsolutePath(), "cellwar-load");
        int errors;
        try {
            errors = run(folder, matches, length, Stream.of(args).skip(2).findFirst(), System.out);
        } finally {
            delete(folder);
        }
        System.exit(errors == 0 ? 0 : 1);
    }

    /** Warms up for as long as it measures, and returns the number of errors in both. */
    static int run(Path folder, int matches, Duration length, Optional<String> database, PrintStream out)
            throws IOException, SQLException {
        double before = CommitBaseline.commitsPerSecond(folder, database, length.dividedBy(6));
        int connections = Math.min(matches, MOST_CONNECTIONS);
        LoadClient.Run run;
        int errors;
        try (ServerProcess server = new ServerProcess(folder, database, "-XX:+UseParallelGC")) {
            long emptyHeap = server.liveHeap();
            try (LoadClient client = new LoadClient(server.uri(), matches, connections)) {
                errors = client.run(length).errors();
                Duration cpu = server.cpuTime();
                run = client.run(length);
                errors += run.errors();
                cpu = server.cpuTime().minus(cpu);
                long heap = server.liveHeap();
                print(out, "matches", "%d in play at the end, over %d connections", client.playing(), connections);
                print(out, "heap", "%.0f MB live of 512; %.0f MB when empty", heap / MEGABYTE, emptyHeap / MEGABYTE);
                print(
                        out,
                        "server CPU",
                        "%.0f us a move",
                        cpu.toNanos() / 1e3 / run.nanos().size());
            }
        }
        double after = CommitBaseline.commitsPerSecond(folder, database, length.dividedBy(6));
        double rate = run.nanos().size() * 1e9 / run.elapsed().toNanos();
        print(out, "errors", "%d", errors);
        print(out, "moves", "%.0f a second, %d in all", rate, run.nanos().size());
        print(out, "latency", "median %.1f ms, 99%% %.1f ms, worst %.1f ms", ms(run, 50), ms(run, 99), ms(run, 100));
        print(out, "baseline", "%.0f synced commits a second before, %.0f after", before, after);
        print(out, "ratio", "%.1f times the faster baseline", rate / Math.max(before, after));
        return errors;
    }

    static void delete(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }

    static double ms(LoadClient.Run run, int percentile) {
        List<Long> nanos = run.nanos();
        return nanos.isEmpty() ? Double.NaN : nanos.get((int) ((nanos.size() - 1L) * percentile / 100)) / 1e6;
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is Error Prone's own, and not on the class path.
    static void print(PrintStream out, String label, String format, Object... values) {
        out.printf("%-12s%s%n", label, String.format(Locale.ROOT, format, values));
    }
}
