package dev.cellwar.cli.simulate;

import dev.cellwar.cli.console.Console;
import dev.cellwar.cli.console.ErrorReporter;
import dev.cellwar.cli.console.ExitCode;
import dev.cellwar.cli.console.Plural;
import dev.cellwar.cli.console.Progress;
import dev.cellwar.cli.exec.Programs;
import dev.cellwar.cli.process.ExitHook;
import dev.cellwar.cli.process.Shell;
import dev.cellwar.cli.replay.ReplayFiles;
import dev.cellwar.cli.setup.Participant;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Match;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.replay.Player;
import dev.cellwar.core.replay.Replay;
import dev.cellwar.lab.Entrant;
import dev.cellwar.lab.Experiment;
import dev.cellwar.lab.FailedGameException;
import dev.cellwar.lab.GameId;
import dev.cellwar.lab.Lineup;
import dev.cellwar.lab.Results;
import dev.cellwar.lab.Run;
import dev.cellwar.lab.Summary;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One run of an experiment from the command line: its programs, warnings, replays and Ctrl-C. */
final class Session implements AutoCloseable {
    private static final int FORFEITS_SHOWN_A_PLAYER = 5;

    private final String command;
    private final RunFlags flags;
    private final List<Path> plugins;
    private final Output output;
    private final Console console;
    private final Programs programs;
    private final Map<String, Long> forfeits = new ConcurrentHashMap<>();
    private boolean isShown;

    Session(String command, RunFlags flags, List<Path> plugins, Output output) {
        this.command = command;
        this.flags = flags;
        this.plugins = plugins;
        this.output = output;
        console = output.console();
        programs = new Programs(flags.match.limits());
    }

    long seed() {
        return flags.match.seed(console);
    }

    <M, V> Lineup<M, V> lineup(RuleSet<?, M, V> rules, List<String> seats) {
        List<Entrant<M, V>> entrants = new ArrayList<>();
        for (Participant<M, V> participant : Participant.parseAll(seats, rules)) {
            if (participant instanceof Participant.BuiltIn<M, V> bot) {
                entrants.add(bot.entrant());
            } else if (participant instanceof Participant.Program<M, V> program) {
                entrants.add(programs.entrant(program));
            } else {
                throw new BadInputException(command + " is for bots; a human takes a seat in the play command");
            }
        }
        return new Lineup<>(rules, entrants);
    }

    /** Plays the games and returns the exit code. The function gives the flags that seat one game's players again. */
    int play(Experiment experiment, Function<GameId, List<String>> seatFlags) throws IOException {
        output.checkFiles();
        if (flags.recordFolder != null) {
            Files.createDirectories(flags.recordFolder);
        }
        long total = (long) ((double) flags.games * experiment.tables());
        Function<GameId, String> repeat = game -> commandFor(game, seatFlags.apply(game));
        try (Progress progress = console.progress("games", total)) {
            Run run = experiment
                    .withMaxMoves(flags.match.limits().maxMoves())
                    .start(flags.from, flags.games, flags.threads, new Watcher(progress, experiment.tables(), repeat));
            return ExitHook.during(() -> show(run.await(), total, progress), () -> {
                try {
                    show(run.stop(), total, progress);
                } catch (RuntimeException failure) {
                    ErrorReporter.report(failure, console);
                }
            });
        } catch (FailedGameException failed) {
            return ErrorReporter.report(
                    Objects.requireNonNull(failed.getCause()),
                    console,
                    reason ->
                            failed.getMessage() + ": " + reason + "; to play it again: " + repeat.apply(failed.game()));
        }
    }

    /** Ctrl-C and the end of the run may both come here. */
    private synchronized int show(Results results, long total, Progress progress) {
        if (isShown) {
            return ExitCode.FAILED;
        }
        isShown = true;
        progress.close();
        Summary summary = results.summary();
        if (forfeits.values().stream().anyMatch(count -> count > FORFEITS_SHOWN_A_PLAYER)) {
            console.warn("there were "
                    + Plural.of(
                            forfeits.values().stream().mapToLong(count -> count).sum(), "forfeit") + " in all");
        }
        if (summary.stoppedAtLimit() > 0) {
            console.warn(Plural.of(summary.stoppedAtLimit(), "game") + " stopped unfinished after "
                    + Plural.of(flags.match.limits().maxMoves(), "move") + "; --max-moves sets the limit");
        }
        if (summary.games() < total) {
            console.warn(
                    String.format(Locale.ROOT, "stopped after %,d of %s", summary.games(), Plural.of(total, "game")));
        }
        if (summary.games() > 0) {
            output.write(results);
        }
        return ExitCode.SUCCESS;
    }

    private String commandFor(GameId game, List<String> seatFlags) {
        List<String> words = new ArrayList<>(List.of(System.getProperty("cellwar.launcher", "cellwar")));
        plugins.forEach(jar -> words.addAll(List.of("--plugin", jar.toString())));
        words.addAll(List.of(command, flags.id));
        words.addAll(seatFlags);
        words.addAll(flags.match.ruleOptions().asTyped());
        words.addAll(flags.match.limits().asTyped());
        words.addAll(
                List.of("--seed", Long.toString(game.seed()), "--from", Long.toString(game.number()), "--games", "1"));
        return words.stream().map(Shell::quote).collect(Collectors.joining(" "));
    }

    /** Returns a flag before each of some values. */
    static List<String> each(String flag, List<String> values) {
        return values.stream().flatMap(value -> Stream.of(flag, value)).toList();
    }

    @Override
    public void close() {
        programs.close();
    }

    private final class Watcher implements Run.Listener {
        private final Progress progress;
        private final int tables;
        private final Function<GameId, String> repeat;

        Watcher(Progress progress, int tables, Function<GameId, String> repeat) {
            this.progress = progress;
            this.tables = tables;
            this.repeat = repeat;
        }

        @Override
        public void onProgress(long games) {
            progress.advance(games);
        }

        @Override
        public void onForfeit(GameId game, Seat seat, String reason) {
            String name = game.playerIn(seat);
            if (forfeits.merge(name, 1L, Long::sum) <= FORFEITS_SHOWN_A_PLAYER) {
                progress.withBarHidden(() -> {
                    console.warn(
                            name + " forfeits a game: it " + reason + ". To play game " + game.number() + " again:");
                    console.printlnErr("  " + repeat.apply(game));
                });
            }
        }

        @Override
        public void onGame(GameId game, Match<?, ?> match) {
            if (flags.recordFolder != null) {
                String table =
                        tables == 1 ? "" : (command.equals("sweep") ? "point-" : "table-") + (game.table() + 1) + "-";
                Path file = flags.recordFolder.resolve(
                        String.format(Locale.ROOT, "%sgame-%06d.cwreplay", table, game.number()));
                List<Player> players = Seat.first(game.seating().size()).stream()
                        .map(seat -> new Player(seat, game.playerIn(seat), true))
                        .toList();
                try {
                    ReplayFiles.save(Replay.of(match).withPlayers(players), file);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        }
    }
}
