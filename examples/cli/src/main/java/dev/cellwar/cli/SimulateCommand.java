package dev.cellwar.cli;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Registry;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "simulate", description = "Plays many matches between bots, with the seats rotated.")
final class SimulateCommand implements Runnable {
    private static final long MOST_GAMES = 1_000_000_000_000L;
    private static final int MOST_THREADS = 1024;
    private static final int FORFEITS_SHOWN = 5;

    private final Console console;
    private final AtomicLong forfeits = new AtomicLong();

    @Parameters(paramLabel = "ID", description = "The rule set.")
    String id = "";

    @Option(names = "--seat", paramLabel = "WHO", description = "One for each player: a bot's name or exec:COMMAND.")
    List<String> seats = new ArrayList<>();

    @Option(names = "--games", paramLabel = "N", required = true, description = "The number of matches.")
    long games;

    @Option(names = "--threads", paramLabel = "N", description = "The number of threads (one for each processor).")
    int threads = Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());

    @Option(names = "--json", description = "Prints the results as JSON.")
    boolean json;

    @Mixin
    Settings settings = new Settings();

    @Mixin
    SeedOption seed = new SeedOption();

    @Mixin
    Limits limits = new Limits();

    SimulateCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        Limits.requirePositive("--games", games, MOST_GAMES);
        Limits.requirePositive("--threads", threads, MOST_THREADS);
        RuleSet<?, ?, ?> defaults = Registry.ruleSets().get(id);
        if (seats.isEmpty() && defaults.seats() > 0) {
            throw new BadInputException("simulate needs one --seat for each player, as in --seat random");
        }
        SimulationReport report = simulate(SetUp.fromFlags(defaults, settings, seats));
        console.show(json ? Json.tree(report) + "\n" : report.text());
    }

    private <M, V> SimulationReport simulate(SetUp<M, V> setUp) {
        if (!setUp.people().isEmpty()) {
            throw new BadInputException("simulate is for bots; a human takes a seat in the play command");
        }
        List<String> names = setUp.seats().stream().map(Who::name).toList();
        BotMatches<M, V> matches = new BotMatches<>(setUp.rules(), setUp.seats(), limits);
        long firstSeed = seed.get(console);
        Tally tally;
        double seconds;
        try (Progress progress = console.progress("games", games)) {
            Simulation simulation =
                    new Simulation(matches, names.size(), firstSeed, games, progress, (player, reason) -> {
                        if (forfeits.incrementAndGet() <= FORFEITS_SHOWN) {
                            progress.interrupt(
                                    () -> console.warn(names.get(player) + " forfeits a game: it " + reason));
                        }
                    });
            long began = System.nanoTime();
            tally = simulation.run(threads);
            seconds = Math.max(1, System.nanoTime() - began) / 1e9;
        }
        if (forfeits.get() > FORFEITS_SHOWN) {
            console.warn("there were " + Words.count(forfeits.get(), "forfeit") + " in all");
        }
        if (tally.capped > 0) {
            console.warn(Words.count(tally.capped, "game") + " stopped unfinished after "
                    + Words.count(limits.maxMoves(), "move") + "; --max-moves sets the limit");
        }
        return SimulationReport.of(id, firstSeed, names, tally, seconds);
    }
}
