package dev.cellwar.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.cli.console.Console;
import dev.cellwar.core.Registry;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.json.Json;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Runs the command line in this process: {@code Cli.run("rules")}, or {@code Cli.typing("q").command(...)}. */
public final class Cli {
    public static final Path ROOT = Path.of(System.getProperty("cellwar.root"));

    private byte[] input = new byte[0];
    private boolean terminal;
    private List<String> plugin = List.of();

    public record Run(int code, String out, String err) {
        /** Asserts success, and returns stdout. */
        public String succeeds() {
            assertThat(code).as(err).isZero();
            return out;
        }

        /** Asserts success, and returns stdout as JSON. */
        public JsonNode json() {
            return Json.parse(succeeds());
        }

        /** Asserts exit code 2, no output and one line of error with all these parts. */
        public void isRefused(String... parts) {
            assertThat(code).as(err).isEqualTo(2);
            assertThat(out).isEmpty();
            assertThat(err.lines().filter(line -> !line.startsWith("seed: ")))
                    .singleElement()
                    .asString()
                    .contains(parts);
        }
    }

    /** Returns the installed rule sets that have players. */
    static List<String> idsWithSeats() {
        return Registry.ruleSets().all().stream()
                .filter(rules -> rules.seats() > 0)
                .map(RuleSet::id)
                .toList();
    }

    public static Run run(Object... args) {
        return new Cli().command(args);
    }

    public static Run line(String line, Object... more) {
        return new Cli().words(line, more);
    }

    public static Cli typing(String... lines) {
        return reading((String.join("\n", lines) + "\n").getBytes(UTF_8));
    }

    public static Cli reading(byte[] stdin) {
        Cli cli = new Cli();
        cli.input = stdin.clone();
        return cli;
    }

    /** Makes all three streams count as a terminal. */
    public Cli onTerminal() {
        terminal = true;
        return this;
    }

    /** Loads an example plug-in: "new-game" or "new-unit". */
    public Cli withPlugin(String example) {
        return withPlugin(ROOT.resolve("examples/" + example + "/target/classes"));
    }

    public Cli withPlugin(Path classes) {
        plugin = List.of("--plugin", classes.toString());
        return this;
    }

    /** Runs the words of a line, followed by arguments that may hold spaces. */
    public Run words(String line, Object... more) {
        return command(Stream.concat(Arrays.stream(line.split(" ", -1)), Arrays.stream(more))
                .toArray());
    }

    public Run command(Object... args) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        var console = new Console(new ByteArrayInputStream(input), out, err, stream -> terminal, true);
        var words = Stream.concat(plugin.stream(), Arrays.stream(args).map(String::valueOf));
        int code = Main.run(console, words.toArray(String[]::new));
        return new Run(code, out.toString(UTF_8), err.toString(UTF_8));
    }
}
