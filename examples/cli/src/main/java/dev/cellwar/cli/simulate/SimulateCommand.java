package dev.cellwar.cli.simulate;

import dev.cellwar.cli.console.Console;
import dev.cellwar.core.RuleSet;
import dev.cellwar.lab.Experiment;
import dev.cellwar.lab.Lineup;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "simulate", description = "Plays many matches between bots, with the seats rotated.", footer = """

            Keys of --json:
              rules, seed, games  What was played.
              moves               Moves and steps in all games.
              seconds             The time of play alone, as in games_per_second and moves_per_second. It
                                  includes the JIT's warm-up, so measure speed on runs of several seconds.
              draws               Games that ended level.
              unfinished          Games stopped undecided, by --max-moves, a limit of the rules or a forfeit.
              players             In the order of the flags: name, wins, forfeits, win_rate, score and
                                  mean_score. win_rate is wins over all games, and score adds half of the
                                  draws. Each has a value from 0 to 1, and low and high, the ends of its
                                  Wilson interval at 0.95, which draws make err on the wide side.
                                  mean_score is the mean of the rule set's own scores, such as chips.
              by_seat             The mean score of each seat. Games that --max-moves stopped have no
                                  scores, and a mean of none is null.
              tallies             Exact sums, for merge.""")
public final class SimulateCommand implements Callable<Integer> {
    private final Console console;
    private final Supplier<List<Path>> plugins;

    @Mixin
    RunFlags flags = new RunFlags();

    @Option(names = "--json", description = "Prints the results as JSON.")
    boolean json;

    public SimulateCommand(Console console, Supplier<List<Path>> plugins) {
        this.console = console;
        this.plugins = plugins;
    }

    @Override
    public Integer call() throws IOException {
        RuleSet<?, ?, ?> defaults = flags.check("simulate");
        List<String> seats = flags.match.seats();
        try (Session session = new Session("simulate", flags, plugins.get(), new Output(console, json, null, null))) {
            Lineup<?, ?> lineup = session.lineup(flags.match.ruleOptions().apply(defaults, seats.size()), seats);
            return session.play(
                    Experiment.simulation(lineup, session.seed()), game -> Session.each("--seat", game.players()));
        }
    }
}
