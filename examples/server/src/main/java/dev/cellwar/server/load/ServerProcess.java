package dev.cellwar.server.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cellwar.server.GameServer;
import dev.cellwar.server.settings.Limit;
import dev.cellwar.server.settings.Settings;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.management.ManagementFactory;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A server in a JVM of its own, on a free loopback port, which can be measured and killed. */
public final class ServerProcess implements AutoCloseable {
    private static final String DATABASE = "CELLWAR_DB";

    private final Process process;
    private final BufferedReader output;
    private final URI uri;

    /** Starts a server with 512 MB of heap, and waits until it listens. */
    public ServerProcess(Path data, Optional<String> database, String... jvmOptions) throws IOException {
        this(ServerProcess.class, data, database, jvmOptions);
    }

    /** Takes a class whose main method calls {@link #serve}. */
    ServerProcess(Class<?> main, Path data, Optional<String> database, String... jvmOptions) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of(jvmOptions));
        // A killed process leaves its copy of SQLite's native library behind.
        command.addAll(List.of("-Xmx512m", "-XX:+ExitOnOutOfMemoryError", "-Dorg.sqlite.tmpdir=" + data));
        command.addAll(List.of("-cp", System.getProperty("java.class.path")));
        command.addAll(List.of(main.getName(), data.toString()));
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().put(DATABASE, database.orElse(""));
        process = builder.start();
        output = process.inputReader(UTF_8);
        uri = URI.create(answer());
    }

    public URI uri() {
        return uri;
    }

    /** Returns the bytes of heap in use after a full collection. */
    long liveHeap() throws IOException {
        process.getOutputStream().write('\n');
        process.getOutputStream().flush();
        return Long.parseLong(answer());
    }

    Duration cpuTime() {
        return process.info().totalCpuDuration().orElse(Duration.ZERO);
    }

    private String answer() throws IOException {
        String line = output.readLine();
        if (line == null) {
            throw new IOException("the server has exited");
        }
        return line;
    }

    /** Kills the process, as {@code kill -9} does. */
    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    public static void main(String[] args) throws IOException {
        serve(Settings.defaults(), args);
    }

    /** Serves until its input ends, so it cannot outlive its parent, and answers each line with the live heap. */
    static void serve(Settings usual, String[] args) throws IOException {
        Settings settings = usual.withPort(0)
                .withData(Path.of(args[0]))
                .withLimit(Limit.MATCHES_PER_MINUTE, Integer.MAX_VALUE)
                .withLimit(Limit.OPEN_MATCHES_PER_CLIENT, Integer.MAX_VALUE);
        String database = System.getenv().getOrDefault(DATABASE, "");
        try (GameServer server = GameServer.start(database.isEmpty() ? settings : settings.withDatabase(database))) {
            System.out.println(server.uri());
            BufferedReader input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
            while (input.readLine() != null) {
                ManagementFactory.getMemoryMXBean().gc();
                System.out.println(
                        ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
            }
        }
    }
}
