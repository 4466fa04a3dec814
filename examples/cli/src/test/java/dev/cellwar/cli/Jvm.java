package dev.cellwar.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.concurrent.Callable;

/** Real processes, for what cannot be tested inside one: locales, signals and heaps. */
public final class Jvm {
    private Jvm() {}

    /** Returns a shell script in which {@code $CELLWAR} runs the command line with 128 MB of heap and no locale. */
    public static ProcessBuilder script(Path folder, String script) throws IOException {
        Path options = Files.writeString(
                folder.resolve("jvm.options"), "-cp \"" + System.getProperty("java.class.path") + "\"");
        Path file = Files.writeString(folder.resolve("script.sh"), script);
        var builder = new ProcessBuilder("sh", file.toString())
                .directory(folder.toFile())
                .redirectOutput(folder.resolve("out").toFile())
                .redirectError(folder.resolve("err").toFile());
        builder.environment().keySet().removeIf(key -> key.matches("LC_.*|.*JAVA_(TOOL_)?OPT.*"));
        builder.environment().put("LANG", "C");
        builder.environment()
                .put(
                        "CELLWAR",
                        System.getProperty("java.home")
                                + "/bin/java -Xmx128m -XX:TieredStopAtLevel=1 -XX:+UseSerialGC @"
                                + options.getFileName() + " " + Main.class.getName());
        return builder;
    }

    public static Cli.Run finish(Path folder, Process process) throws Exception {
        try {
            await(() -> !process.isAlive());
        } finally {
            process.destroyForcibly();
        }
        return new Cli.Run(
                process.exitValue(), Files.readString(folder.resolve("out")), Files.readString(folder.resolve("err")));
    }

    public static Cli.Run run(Path folder, String script) throws Exception {
        return finish(folder, script(folder, script).start());
    }

    public static void await(Callable<Boolean> condition) throws Exception {
        Instant deadline = Instant.now().plusSeconds(45);
        while (!condition.call()) {
            assertThat(Instant.now()).isBefore(deadline);
            Thread.sleep(20);
        }
    }

    /** A process that nobody has reaped still has a handle, but no command. */
    public static void awaitDeath(Path pidFile) throws Exception {
        long pid = Long.parseLong(Files.readString(pidFile).strip());
        await(() -> ProcessHandle.of(pid)
                .flatMap(process -> process.info().command())
                .isEmpty());
    }

    public static boolean isInstalled(String program) {
        return Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
                .anyMatch(folder -> Files.isExecutable(Path.of(folder, program)));
    }
}
