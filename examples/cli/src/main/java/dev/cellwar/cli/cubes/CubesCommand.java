package dev.cellwar.cli.cubes;

import dev.cellwar.audit.Audit;
import dev.cellwar.audit.Generator;
import dev.cellwar.audit.Player;
import dev.cellwar.audit.Players;
import dev.cellwar.audit.ReportFiles;
import dev.cellwar.audit.Summary;
import dev.cellwar.cli.console.Console;
import dev.cellwar.cli.console.ExitCode;
import dev.cellwar.cli.console.Progress;
import dev.cellwar.cli.setup.SeedFlag;
import dev.cellwar.core.BadInputException;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "cubes", description = "Audits Dice Thousand strategies: ranks them by the turns that they need.")
public final class CubesCommand implements Callable<Integer> {
    private final Console console;

    @Option(
            names = "--player",
            paramLabel = "SPEC",
            description =
                    "strategy[:threshold[:name]], as in cautious:80:Ann. Repeatable. Without it, the usual 38 play.")
    List<String> specs = new ArrayList<>();

    @Option(names = "--tours", paramLabel = "N", description = "The number of games for each player (10000).")
    long tours = Audit.USUAL_TOURS;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "A whole number of any size, which makes the run repeat. Without it one is chosen and shown.")
    @Nullable
    String seed;

    @Option(
            names = "--dice",
            paramLabel = "NAME",
            description = "The generator: default, or mt19937 to repeat the Python tool's games.")
    Generator dice = Generator.DEFAULT;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "The most threads to play on (one for each processor).")
    int threads = Integer.MAX_VALUE;

    @Option(names = "--json-out", paramLabel = "FILE", description = "Writes a JSON report.")
    @Nullable
    Path json;

    @Option(names = "--csv-out", paramLabel = "FILE", description = "Writes a CSV report.")
    @Nullable
    Path csv;

    @Option(names = "--summary-only", description = "Leaves the games out of the reports.")
    boolean summaryOnly;

    @Option(names = "--per-game-only", description = "Leaves the summary out of the reports.")
    boolean perGameOnly;

    @Option(names = "--show-game-history", description = "Adds every roll to the JSON report's games.")
    boolean history;

    @Option(names = "--exact", description = "Computes each player's averages from the odds, without playing.")
    boolean exact;

    private CubesCommand(Console console) {
        this.console = console;
    }

    /** Returns the command with {@code plot} under it. */
    public static CommandLine withPlot(Console console) {
        return new CommandLine(new CubesCommand(console)).addSubcommand(new CubesPlotCommand(console));
    }

    @Override
    public Integer call() throws IOException {
        BadInputException.requireRange("--tours", tours, 1, Audit.MAX_TOURS);
        BadInputException.requireRange("--threads", threads, 1, Integer.MAX_VALUE);
        ReportFiles files = files();
        List<Player> players = specs.isEmpty() ? Players.defaults() : Players.parse(specs.toArray(String[]::new));
        if (exact) {
            if (json != null || csv != null) {
                throw new BadInputException("--exact plays no games, so it has no report for --json-out or --csv-out");
            }
            console.print(CubesRanking.exact(players));
        } else {
            play(players, files);
        }
        return ExitCode.SUCCESS;
    }

    private void play(List<Player> players, ReportFiles files) throws IOException {
        if (history && (json == null || summaryOnly)) {
            console.warn("--show-game-history adds to the games of a JSON report, and none are being written");
        }
        Audit audit = Audit.of(players, seed())
                .tours(tours)
                .dice(dice)
                .threads(threads)
                .history(history);
        Summary summary;
        try (Progress progress = console.progress("games", audit.games())) {
            summary = audit.onProgress(progress::advance).write(files);
        }
        console.print(CubesRanking.sampled(summary, tours));
    }

    private BigInteger seed() {
        if (seed == null) {
            return BigInteger.valueOf(new SeedFlag().get(console));
        }
        try {
            return new BigInteger(seed.strip());
        } catch (NumberFormatException e) {
            throw new BadInputException("--seed must be a whole number, not " + BadInputException.quote(seed), e);
        }
    }

    private ReportFiles files() {
        if (summaryOnly && perGameOnly) {
            throw new BadInputException("--summary-only and --per-game-only exclude each other");
        }
        ReportFiles.Mode mode = summaryOnly
                ? ReportFiles.Mode.SUMMARY_ONLY
                : perGameOnly ? ReportFiles.Mode.PER_GAME_ONLY : ReportFiles.Mode.FULL;
        ReportFiles files = ReportFiles.of(mode);
        files = json == null ? files : files.json(json);
        return csv == null ? files : files.csv(csv);
    }
}
