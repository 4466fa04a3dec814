package dev.cellwar.cli;

import dev.cellwar.cli.console.Console;
import dev.cellwar.cli.console.ExitCode;
import dev.cellwar.cli.console.Plural;
import dev.cellwar.cli.console.Progress;
import dev.cellwar.cli.setup.RuleOptionFlags;
import dev.cellwar.cli.solving.ExhaustiveRun;
import dev.cellwar.cli.solving.WalkFlags;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Registry;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Options;
import dev.cellwar.testkit.Law;
import dev.cellwar.testkit.LawViolation;
import dev.cellwar.testkit.Laws;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "check", description = "Runs the laws on a rule set, with each number of players that it allows.")
final class CheckCommand implements Callable<Integer> {
    private static final int MOST_GAMES = 1_000_000;

    private final Console console;

    @Parameters(paramLabel = "ID", description = "The rule set.")
    String id = "";

    @Option(names = "--games", paramLabel = "N", description = "The number of games for each law (24).")
    int games = 24;

    @Option(names = "--seed", paramLabel = "N", description = "The seed from which the games are made (1).")
    long seed = 1;

    @Option(
            names = "--unit",
            paramLabel = "NAME",
            description = "Runs the unit laws on one unit of tactics or cellwar.")
    @Nullable
    String unit;

    @Option(names = "--exhaustive", description = "Also checks every reachable position of a small game.")
    boolean exhaustive;

    @Mixin
    WalkFlags walk = new WalkFlags();

    @Mixin
    RuleOptionFlags ruleOptions = new RuleOptionFlags();

    CheckCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        BadInputException.requireRange("--games", games, 1, MOST_GAMES);
        if (exhaustive ? unit != null : walk.areGiven()) {
            throw new BadInputException(
                    exhaustive
                            ? "--exhaustive cannot go with --unit"
                            : "--limit, --threads and --json go with --exhaustive");
        }
        RuleSet<?, ?, ?> defaults = Registry.ruleSets().get(id);
        if (unit != null) {
            if (!Options.of(ruleOptions.apply(defaults)).equals(Options.of(defaults))) {
                throw new BadInputException("--unit makes up options of its own, so it cannot go with --set");
            }
            return new UnitCheck(console, games, seed).run(id, unit);
        }
        List<RuleSet<?, ?, ?>> variants = variants(defaults);
        int gamesPerLaw = Math.max(games, variants.size());
        Laws laws = Laws.of(variants.toArray(RuleSet<?, ?, ?>[]::new))
                .games(gamesPerLaw)
                .seed(seed);
        if (exhaustive) {
            return ExhaustiveRun.run(console, walk, variants, laws, seed);
        }
        console.println(id + ": " + Plural.of(gamesPerLaw, "game") + " a law, seed " + seed + ", players: "
                + variants.stream()
                        .map(rules -> Integer.toString(rules.seats()))
                        .collect(Collectors.joining(", ")));
        int broken = 0;
        try (Progress progress = console.progress("laws", Law.values().length)) {
            for (Law law : Law.values()) {
                try {
                    StringBuilder result = new StringBuilder(law + " holds");
                    laws.notes(note -> result.append("\n  ").append(note)).check(law);
                    progress.withBarHidden(() -> console.println(result.toString()));
                } catch (LawViolation violation) {
                    broken++;
                    progress.withBarHidden(() -> console.println(String.valueOf(violation.getMessage())));
                }
                progress.advance(1);
            }
        }
        return broken == 0 ? ExitCode.SUCCESS : ExitCode.FAILED;
    }

    private List<RuleSet<?, ?, ?>> variants(RuleSet<?, ?, ?> defaults) {
        RuleSet<?, ?, ?> preset = ruleOptions.apply(defaults);
        List<RuleSet<?, ?, ?>> variants = new ArrayList<>();
        for (int seats = 1; seats <= Seat.MAX && Options.hasSeatOption(preset); seats++) {
            try {
                variants.add(ruleOptions.apply(defaults, seats));
            } catch (BadInputException notAllowed) {
                // The rules, or the user's settings, exclude this many.
            }
        }
        return variants.isEmpty() ? List.of(preset) : variants;
    }
}
