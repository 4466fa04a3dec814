package dev.cellwar.cli.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.OptionalInt;
import java.util.stream.Collectors;

/**
 * Under {@code LANG=C} the JVM garbles Cyrillic arguments and cannot open such file names, and nothing
 * changes that once it runs. The launcher sets a locale first; plain {@code java -jar} has to start again.
 */
public final class Utf8Restart {
    private static final String RESTARTED = "CELLWAR_RESTARTED";
    private static final Path OWN_COMMAND = Path.of("/proc/self/cmdline");

    private Utf8Restart() {}

    /** Runs this JVM's own command again under UTF-8 and returns its exit code, if text has been garbled. */
    public static OptionalInt rerunIfGarbled(String[] args) {
        String names = String.join("", args) + System.getProperty("user.dir");
        if (names.chars().allMatch(letter -> letter < 128)
                || !System.getProperty("sun.jnu.encoding", "").matches("ANSI_X3.4-1968|US-ASCII")
                || System.getenv(RESTARTED) != null) {
            return OptionalInt.empty();
        }
        try {
            ProcessBuilder builder = new ProcessBuilder(Shell.argumentsToRun(ownCommand())).inheritIO();
            builder.environment().put("LC_ALL", "C.UTF-8");
            builder.environment().put(RESTARTED, "1");
            Process again = builder.start();
            return OptionalInt.of(ExitHook.during(() -> again.onExit().join().exitValue(), () -> {
                again.destroy();
                again.onExit().join();
            }));
        } catch (IOException notLinux) {
            return OptionalInt.empty();
        }
    }

    /** Latin-1 keeps every byte as it is. */
    private static byte[] ownCommand() throws IOException {
        String[] words = Files.readString(OWN_COMMAND, ISO_8859_1).split("\0", -1);
        words[0] = System.getProperty("java.home") + "/bin/java";
        return Arrays.stream(words, 0, words.length - 1)
                .map(Shell::quoteAlways)
                .collect(Collectors.joining(" ", "exec ", ""))
                .getBytes(ISO_8859_1);
    }
}
