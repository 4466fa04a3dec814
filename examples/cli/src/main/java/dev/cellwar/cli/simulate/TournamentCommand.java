package dev.cellwar.cli.simulate;

import dev.cellwar.cli.console.Console;
import dev.cellwar.cli.console.Plural;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.RuleSet;
import dev.cellwar.lab.Experiment;
import dev.cellwar.lab.Lineup;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "tournament", description = "Plays a round robin between bots, and rates them.", footer = """

            Keys of --json, where a figure that the games cannot tell is null:
              rules, seed       What was played.
              games, moves      Totals of all tables, as are draws and unfinished.
              players           In the order of the flags: name, games, wins, forfeits; rating, with low and
                                high; the mean score, with score_low and score_high; the mean score by_seat;
                                and against, the player's row of the cross table.
              by_seat, seats    The mean score of each seat, bare and with its interval.
              length            The mean, shortest and longest game, in moves.
              tables            Each table's players, from 1, its games, their mean scores and mean_moves.
              seconds           The time of play.
              thinking_seconds  Each player's total time and moves. A program's first includes its start-up.
              tallies           Exact sums, for merge.

            --record names a game game-000017.cwreplay, with table-2- in front if there are several tables.""")
public final class TournamentCommand implements Callable<Integer> {
    private final Console console;
    private final Supplier<List<Path>> plugins;

    @Mixin
    RunFlags flags = new RunFlags();

    @Option(names = "--json", description = "Prints the results as JSON.")
    boolean json;

    @Option(names = "--report", paramLabel = "FILE", description = "Writes a web page with tables and charts.")
    @Nullable
    Path report;

    @Option(names = "--max-tables", paramLabel = "N", description = "Refuses a tournament of more tables (10000).")
    int maxTables = 10_000;

    public TournamentCommand(Console console, Supplier<List<Path>> plugins) {
        this.console = console;
        this.plugins = plugins;
    }

    @Override
    public Integer call() throws IOException {
        RuleSet<?, ?, ?> defaults = flags.check("tournament");
        List<String> seats = flags.match.seats();
        RuleSet<?, ?, ?> rules = flags.match.ruleOptions().applyForAtMost(defaults, seats.size());
        if (rules.seats() < 2) {
            throw new BadInputException("a tournament needs a game for two or more, and this " + rules.id() + " has "
                    + Plural.of(rules.seats(), "seat") + "; try simulate or sweep");
        }
        if (seats.size() < rules.seats()) {
            throw new BadInputException(rules.id() + " is for " + Plural.of(rules.seats(), "player")
                    + ", so give at least " + rules.seats() + " --seat flags; a name may repeat");
        }
        double tables = Experiment.tableCount(seats.size(), rules.seats());
        if (tables > maxTables) {
            throw new BadInputException(String.format(
                    Locale.ROOT,
                    "%d players make %,.0f tables of %d, and the limit is %,d; --max-tables raises it",
                    seats.size(),
                    tables,
                    rules.seats(),
                    maxTables));
        }
        try (Session session =
                new Session("tournament", flags, plugins.get(), new Output(console, json, report, null))) {
            Lineup<?, ?> lineup = session.lineup(rules, seats);
            return session.play(
                    Experiment.tournament(lineup, session.seed()), game -> Session.each("--seat", game.players()));
        }
    }
}
