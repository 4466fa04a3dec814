package dev.cellwar.cli.solving;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cellwar.cli.console.Console;
import dev.cellwar.cli.console.ExitCode;
import dev.cellwar.cli.console.Plural;
import dev.cellwar.cli.console.TextTable;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Scores;
import dev.cellwar.core.Scoring;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.json.Options;
import dev.cellwar.lab.solving.Analysis;
import dev.cellwar.lab.solving.Policy;
import dev.cellwar.lab.solving.Solution;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Prints the value of a game, and on request its strategy. */
@Command(
        name = "solve",
        description = "Finds the value of a game of two seats, and a strategy that gets it.",
        footer = """

            Keys of --json, beside positions, exact and iterations:
              values            The value of the game for each seat.
              exploitability    Half the NashConv, found by best response even for an exact solution.
                                exploitability_without_memory is that of playing from views alone.
              information_sets  Where nothing is hidden and they are endless or too many, each position with
                                a mover counts as one.

            If the iterations run out before the precision is reached, the exit code is 1.""")
public final class SolveCommand implements Callable<Integer> {
    private record Report(
            String rules,
            JsonNode options,
            List<Double> values,
            double exploitability,
            double exploitabilityWithoutMemory,
            boolean exact,
            int iterations,
            int positions) {}

    private final Console console;

    @Option(
            names = "--precision",
            paramLabel = "P",
            description = "The greatest NashConv, as a share of the range of scores (0.0001).")
    double precision = Analysis.USUAL_PRECISION;

    @Option(
            names = "--iterations",
            paramLabel = "N",
            description = "Gives up after this many (" + Analysis.USUAL_ITERATIONS + ").")
    int iterations = Analysis.USUAL_ITERATIONS;

    @Option(names = "--strategy", description = "Then prints the strategy, with a line of JSON for each decision.")
    boolean strategy;

    @Mixin
    GameFlags game = new GameFlags();

    @Mixin
    WalkFlags walk = new WalkFlags();

    public SolveCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        if (!(precision > 0 && precision <= 1)) {
            throw new BadInputException("--precision must be above 0 and at most 1, not " + precision);
        }
        BadInputException.requireRange("--iterations", iterations, 1, Integer.MAX_VALUE);
        return solve(game.rules());
    }

    private <M, V> int solve(RuleSet<?, M, V> rules) {
        Solution<M, V> solution = walk.run(console, rules, analysis -> analysis.solve(precision, iterations));
        console.print(walk.json ? json(rules, solution) + "\n" : text(rules, solution));
        if (strategy) {
            Policy<M, V> policy = solution.policy();
            solution.decisions().forEach(known -> console.out().print(StrategyLine.of(known, policy) + "\n"));
        }
        Scoring.Range range = Scores.range(rules);
        if (!solution.isExact() && 2 * solution.exploitability() > precision * (range.highest() - range.lowest())) {
            console.printlnErr("error: the precision was not reached in "
                    + Plural.of(solution.iterations(), "iteration") + "; --iterations N allows more");
            return ExitCode.FAILED;
        }
        return ExitCode.SUCCESS;
    }

    private static JsonNode json(RuleSet<?, ?, ?> rules, Solution<?, ?> solution) {
        Report report = new Report(
                rules.id(),
                Options.of(rules),
                solution.values(),
                solution.exploitability(),
                solution.exploitabilityWithoutMemory(),
                solution.isExact(),
                solution.iterations(),
                solution.positions());
        return ((ObjectNode) Json.tree(report)).put("information_sets", solution.informationSets());
    }

    private static String text(RuleSet<?, ?, ?> rules, Solution<?, ?> solution) {
        List<List<String>> rows = new ArrayList<>();
        for (Seat seat : Seat.first(2)) {
            rows.add(List.of(
                    "Value for player " + seat, decimal(solution.values().get(seat.index()))));
        }
        rows.add(List.of("Exploitability", decimal(solution.exploitability())));
        if (!solution.isExact()) {
            rows.add(List.of("  from views alone", decimal(solution.exploitabilityWithoutMemory())));
        }
        return String.format(
                Locale.ROOT,
                "%s: %s and %,d information sets, solved %s\n%s",
                rules.id(),
                Plural.of(solution.positions(), "position"),
                solution.informationSets(),
                solution.isExact() ? "exactly" : "in " + Plural.of(solution.iterations(), "iteration"),
                TextTable.format("  ", rows));
    }

    private static String decimal(double value) {
        return String.format(Locale.ROOT, "% .6f", value).replace("-0.000000", " 0.000000");
    }
}
