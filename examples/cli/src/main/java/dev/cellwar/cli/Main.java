package dev.cellwar.cli;

import dev.cellwar.cli.console.Console;
import dev.cellwar.cli.console.ErrorReporter;
import dev.cellwar.cli.console.ExitCode;
import dev.cellwar.cli.cubes.CubesCommand;
import dev.cellwar.cli.play.PlayCommand;
import dev.cellwar.cli.process.Utf8Restart;
import dev.cellwar.cli.replay.ReplayCommand;
import dev.cellwar.cli.simulate.MergeCommand;
import dev.cellwar.cli.simulate.SimulateCommand;
import dev.cellwar.cli.simulate.SweepCommand;
import dev.cellwar.cli.simulate.TournamentCommand;
import dev.cellwar.cli.solving.ExploreCommand;
import dev.cellwar.cli.solving.SolveCommand;
import dev.cellwar.cli.tactics.TacticsCommand;
import dev.cellwar.core.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.RunLast;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;

/** The entry point, and the list of commands. */
@Command(name = "cellwar", description = "Plays, records, simulates and checks games.")
public final class Main {
    @Option(names = "--plugin", paramLabel = "JAR", description = "Adds a jar's rule sets, units and bots. Repeatable.")
    List<Path> plugins = new ArrayList<>();

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Shows this help.")
    boolean help;

    @Option(names = "--version", versionHelp = true, description = "Shows the version.")
    boolean version;

    private Main() {}

    /** Runs one command and exits: with 0 on success, 2 on bad input or usage, and 1 otherwise. */
    public static void main(String[] args) {
        System.exit(Utf8Restart.rerunIfGarbled(args).orElseGet(() -> run(Console.system(), args)));
    }

    /** A command is a {@code Runnable} or a {@code Callable} that throws what {@link ErrorReporter} explains. */
    private List<Object> commands(Console console) {
        return List.of(
                new DemoCommand(console),
                new RulesCommand(console),
                new PlayCommand(console, () -> plugins),
                new ReplayCommand(console),
                new SimulateCommand(console, () -> plugins),
                new TournamentCommand(console, () -> plugins),
                new SweepCommand(console, () -> plugins),
                new MergeCommand(console),
                new CheckCommand(console),
                new ExploreCommand(console),
                new SolveCommand(console),
                CubesCommand.withPlot(console),
                new TacticsCommand(console),
                new ServeCommand(console),
                new SiteCommand(console));
    }

    /** Runs one command and returns its exit code. */
    static int run(Console console, String... args) {
        try {
            int code = new Main().execute(console, args);
            console.out().flush();
            return code;
        } catch (RuntimeException | LinkageError | VirtualMachineError failure) {
            return ErrorReporter.report(failure, console);
        }
    }

    private int execute(Console console, String... args) {
        CommandLine line = new CommandLine(this);
        commands(console).forEach(line::addSubcommand);
        String release = Objects.requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "unpackaged");
        line.getCommandSpec().version("cellwar " + release);
        line.registerConverter(Long.class, text -> wholeNumber(text, Long.SIZE))
                .registerConverter(long.class, text -> wholeNumber(text, Long.SIZE))
                .registerConverter(Integer.class, text -> (int) wholeNumber(text, Integer.SIZE))
                .registerConverter(int.class, text -> (int) wholeNumber(text, Integer.SIZE))
                .setOut(console.out())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setUsageHelpWidth(100)
                .setColorScheme(CommandLine.Help.defaultColorScheme(Ansi.OFF));
        ParseResult parsed = line.parseArgs(args);
        if (CommandLine.printHelpIfRequested(parsed)) {
            return ExitCode.SUCCESS;
        }
        if (!parsed.hasSubcommand()) {
            console.printlnErr(line.getUsageMessage().stripTrailing());
            return ExitCode.BAD_INPUT;
        }
        try (Plugins loaded = new Plugins(plugins)) {
            return loaded.runWith(() -> new RunLast().execute(parsed));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Picocli's own message speaks of Java's types. */
    private static long wholeNumber(String text, int bits) {
        if (!text.strip().matches("[+-]?[0-9]+")) {
            throw new TypeConversionException(BadInputException.quote(text) + " is not a whole number");
        }
        BigInteger number = new BigInteger(text.strip());
        if (number.bitLength() >= bits) {
            throw new TypeConversionException(BadInputException.quote(text) + " is too far from zero");
        }
        return number.longValue();
    }
}
