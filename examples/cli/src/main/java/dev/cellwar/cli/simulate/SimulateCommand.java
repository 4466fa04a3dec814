package dev.cellwar.cli.simulate;

import dev.cellwar.cli.console.Console;
import dev.cellwar.cli.console.Plural;
import dev.cellwar.cli.console.Progress;
import dev.cellwar.cli.setup.MatchFlags;
import dev.cellwar.cli.setup.MatchSetup;
import dev.cellwar.cli.setup.Participant;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Registry;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.json.Json;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "simulate", description = "Plays many matches between bots, with the seats rotated.")
public final class SimulateCommand implements Runnable {
    private static final long MOST_GAMES = 1_000_000_000_000L;
    private static final int MOST_THREADS = 1024;
    private static final int FORFEITS_SHOWN = 5;

    private final Console console;
    private final AtomicLong forfeits = new AtomicLong();

    @Parameters(paramLabel = "ID", description = "The rule set.")
    String id = "";

    @Option(names = "--games", paramLabel = "N", required = true, description = "The number of matches.")
    long games;

    @Option(names = "--threads", paramLabel = "N", description = "The number of threads (one for each processor).")
    int threads = Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());

    @Option(names = "--json", description = "Prints the results as JSON.")
    boolean json;

    @Mixin
    MatchFlags flags = new MatchFlags();

    public SimulateCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        BadInputException.requireRange("--games", games, 1, MOST_GAMES);
        BadInputException.requireRange("--threads", threads, 1, MOST_THREADS);
        RuleSet<?, ?, ?> defaults = Registry.ruleSets().get(id);
        if (flags.seats().isEmpty() && defaults.seats() > 0) {
            throw new BadInputException("simulate needs one --seat for each player, as in --seat random");
        }
        SimulationReport report = simulate(MatchSetup.fromFlags(defaults, flags.ruleOptions(), flags.seats()));
        console.print(json ? Json.tree(report) + "\n" : report.text());
    }

    private <M, V> SimulationReport simulate(MatchSetup<M, V> setup) {
        if (!setup.people().isEmpty()) {
            throw new BadInputException("simulate is for bots; a human takes a seat in the play command");
        }
        List<String> names = setup.seats().stream().map(Participant::name).toList();
        BotMatches<M, V> matches = new BotMatches<>(setup.rules(), setup.seats(), flags.limits());
        long firstSeed = flags.seed(console);
        GameCounts counts;
        double seconds;
        try (Progress progress = console.progress("games", games)) {
            Simulation simulation =
                    new Simulation(matches, names.size(), firstSeed, games, progress, (player, reason) -> {
                        if (forfeits.incrementAndGet() <= FORFEITS_SHOWN) {
                            progress.withBarHidden(
                                    () -> console.warn(names.get(player) + " forfeits a game: it " + reason));
                        }
                    });
            long began = System.nanoTime();
            counts = simulation.run(threads);
            seconds = Math.max(1, System.nanoTime() - began) / 1e9;
        }
        if (forfeits.get() > FORFEITS_SHOWN) {
            console.warn("there were " + Plural.of(forfeits.get(), "forfeit") + " in all");
        }
        if (counts.stoppedAtLimit > 0) {
            console.warn(Plural.of(counts.stoppedAtLimit, "game") + " stopped unfinished after "
                    + Plural.of(flags.limits().maxMoves(), "move") + "; --max-moves sets the limit");
        }
        return SimulationReport.of(id, firstSeed, names, counts, seconds);
    }
}
