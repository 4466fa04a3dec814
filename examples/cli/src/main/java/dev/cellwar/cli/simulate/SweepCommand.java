package dev.cellwar.cli.simulate;

import dev.cellwar.cli.console.Console;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.RuleSet;
import dev.cellwar.lab.Experiment;
import dev.cellwar.lab.GameId;
import dev.cellwar.lab.Variable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "sweep",
        description = "Plays each combination of some values, and finds where the result is even.",
        footer = """

            Each figure is a mean:
              player_1, seat_1  The score of the first --seat flag's player, and of whoever sits first.
              player_1_wins     Its wins, with a draw shared, where scores do not run from 0 to 1. There is
                                also seat_1_wins.
              unit_2_survives   In Tactics, whether that unit of the scenario is alive at the end;
                                team_1_survives asks it of anyone in that team.
              any other         A measure that the rule set names.

            --csv has each point's values, games, moves, draws and unfinished, and each figure with its _low
            and _high. Text that a spreadsheet would take for a formula begins with an apostrophe.
            --json has points, each with its values, players, by_seat and measures; and crossings, each with
            its figure, key, from, to, estimate, certain and the values that are held.
            --report has at most 48 charts. --record names a game point-2-game-000017.cwreplay.""")
public final class SweepCommand implements Callable<Integer> {
    private final Console console;
    private final Supplier<List<Path>> plugins;

    @Mixin
    RunFlags flags = new RunFlags();

    @Option(names = "--json", description = "Prints the results as JSON.")
    boolean json;

    @Option(
            names = "--vary",
            paramLabel = "KEY=VALUES",
            required = true,
            description = "An option, or a $${KEY} in a --set or a --seat, and its values: 1..9, 10..50:5 or a,b,c.")
    List<String> varied = new ArrayList<>();

    @Option(names = "--report", paramLabel = "FILE", description = "Writes a web page with tables and charts.")
    @Nullable
    Path report;

    @Option(names = "--csv", paramLabel = "FILE", description = "Writes a sweep's figures, a row for each point.")
    @Nullable
    Path csv;

    @Option(names = "--max-points", paramLabel = "N", description = "Refuses a sweep of more combinations (10000).")
    int maxPoints = 10_000;

    public SweepCommand(Console console, Supplier<List<Path>> plugins) {
        this.console = console;
        this.plugins = plugins;
    }

    @Override
    public Integer call() throws IOException {
        RuleSet<?, ?, ?> defaults = flags.check("sweep");
        List<Variable> variables = varied.stream().map(SweepCommand::variable).toList();
        double points = Variable.combinations(variables);
        if (points > maxPoints) {
            throw new BadInputException(String.format(
                    Locale.ROOT,
                    "these values make %,.0f points, and the limit is %,d; --max-points raises it",
                    points,
                    maxPoints));
        }
        SweepTemplate template =
                new SweepTemplate(defaults, flags.match.ruleOptions().byKey(), flags.match.seats(), variables);
        try (Session session = new Session("sweep", flags, plugins.get(), new Output(console, json, report, csv))) {
            return session.play(
                    Experiment.sweep(variables, values -> template.fill(values, session), session.seed()),
                    this::flagsOf);
        }
    }

    private static Variable variable(String text) {
        try {
            return Variable.parse(text);
        } catch (BadInputException e) {
            throw e.at("--vary");
        }
    }

    private List<String> flagsOf(GameId game) {
        List<String> words = new ArrayList<>(Session.each("--seat", flags.match.seats()));
        game.values().forEach((key, value) -> words.addAll(List.of("--vary", key + "=" + value)));
        return words;
    }
}
