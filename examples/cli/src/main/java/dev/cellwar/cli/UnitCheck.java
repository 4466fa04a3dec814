package dev.cellwar.cli;

import dev.cellwar.cli.console.Console;
import dev.cellwar.cli.console.ExitCode;
import dev.cellwar.cli.console.Plural;
import dev.cellwar.core.BadInputException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Runs {@code check --unit}, for the two games that take units. */
record UnitCheck(Console console, int games, long seed) {
    private record Result(String law, Optional<String> failure) {}

    int run(String rules, String unit) {
        List<Result> results = results(rules, unit.toLowerCase(Locale.ROOT));
        console.println(rules + ", unit " + unit + ": " + Plural.of(games, "game") + " a law, seed " + seed);
        results.forEach(result -> console.println(result.failure.orElse(result.law + " holds")));
        return results.stream().allMatch(result -> result.failure.isEmpty()) ? ExitCode.SUCCESS : ExitCode.FAILED;
    }

    private List<Result> results(String rules, String unit) {
        return switch (rules) {
            case "tactics" ->
                dev.cellwar.testkit.tactics.UnitLaws.named(unit).games(games).seed(seed).results().stream()
                        .map(result -> new Result(result.law(), result.failure()))
                        .toList();
            case "cellwar" ->
                dev.cellwar.testkit.cellwar.UnitLaws.named(unit).games(games).seed(seed).results().stream()
                        .map(result -> new Result(result.law(), result.failure()))
                        .toList();
            default -> throw new BadInputException("--unit is for tactics and cellwar, not " + rules);
        };
    }
}
