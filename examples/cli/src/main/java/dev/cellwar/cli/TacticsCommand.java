package dev.cellwar.cli;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Event;
import dev.cellwar.core.Match;
import dev.cellwar.core.Outcome;
import dev.cellwar.rules.tactics.BattleEvent;
import dev.cellwar.rules.tactics.BattleLog;
import dev.cellwar.rules.tactics.Scenario;
import dev.cellwar.rules.tactics.ScenarioException;
import dev.cellwar.rules.tactics.Tactics;
import dev.cellwar.rules.tactics.TacticsOptions;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "tactics", description = "Runs a Tactics scenario, and prints its log.")
final class TacticsCommand implements Callable<Integer> {
    private static final Path STDIN = Path.of("-");

    private final Console console;

    @Parameters(paramLabel = "FILE", description = "The scenario, or - for stdin.")
    Path file = STDIN;

    @Mixin
    SeedOption seed = new SeedOption();

    @Option(
            names = "--max-rounds",
            paramLabel = "N",
            description = "Stops a battle that has not ended after this many rounds (default: ${DEFAULT-VALUE}).")
    int maxRounds = TacticsOptions.DEFAULT_MAX_ROUNDS;

    @Option(names = "--record", paramLabel = "FILE", description = "Saves the battle as a replay.")
    @Nullable
    Path recordFile;

    TacticsCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        if (maxRounds < 0) {
            throw new BadInputException("--max-rounds must be 0 or more, not " + maxRounds);
        }
        Scenario scenario = read();
        scenario.warnings().forEach(warning -> console.warn(placed(warning)));
        Tactics rules = new Tactics(scenario, maxRounds);
        return recordFile == null ? play(rules) : playAndRecord(rules, recordFile);
    }

    private Scenario read() throws IOException {
        if (!file.equals(STDIN) && Files.isDirectory(file)) {
            throw new BadInputException(file + ": is a folder, not a scenario");
        }
        try (InputStream in = file.equals(STDIN) ? console.in() : Files.newInputStream(file)) {
            return Scenario.parse(in.readNBytes(Scenario.MAX_BYTES + 1));
        } catch (ScenarioException e) {
            throw new BadInputException(placed(e.problem()), e);
        } catch (BadInputException e) {
            throw e.at(name());
        }
    }

    private int play(Tactics rules) {
        ChanceSource source = ChanceSource.seeded(seed.get(console));
        // A fork keeps no log, so memory stays level however long the battle is. The set-up draws nothing.
        Match<?, ?> battle = Match.start(rules, source, this::print).fork(source);
        battle.listen(this::print);
        while (battle.needsStep()) {
            battle.step();
        }
        return report(battle);
    }

    private int playAndRecord(Tactics rules, Path replay) throws IOException {
        if (!file.equals(STDIN) && Files.exists(replay) && Files.isSameFile(file, replay)) {
            throw new BadInputException(replay + ": --record would replace the scenario; name another file");
        }
        if (Files.isRegularFile(replay)) {
            Replays.backUpSavedGame(replay)
                    .ifPresent(copy -> console.warn(replay + " held an unfinished match, which is now in " + copy));
        }
        Recording<?, ?> recording = Recording.start(rules, List.of(), seed.get(console), replay);
        // A file that cannot be written should fail before any output.
        recording.checkpoint();
        Runnable save = () -> recording.finish(false, saved -> {});
        return ExitHook.during(() -> playAndSave(recording, save), save);
    }

    private int playAndSave(Recording<?, ?> recording, Runnable save) {
        Match<?, ?> battle = recording.match();
        try {
            recording.takeEvents().forEach(this::print);
            while (battle.needsStep()) {
                recording.change(battle::step);
                recording.takeEvents().forEach(this::print);
            }
            return report(battle);
        } finally {
            save.run();
        }
    }

    private void print(Event event) {
        console.out().print(BattleLog.line((BattleEvent) event.fact()));
    }

    private int report(Match<?, ?> battle) {
        console.out().flush();
        Outcome outcome = battle.outcome().orElseThrow();
        if (outcome.kind() == Outcome.Kind.FINISHED) {
            return Failures.SUCCESS;
        }
        console.note("error: " + outcome.reason() + "; allow more with --max-rounds");
        return Failures.FAILED;
    }

    private String placed(Scenario.Problem problem) {
        return name() + ":" + problem.line() + ": " + problem.message();
    }

    private String name() {
        return file.equals(STDIN) ? "stdin" : file.toString();
    }
}
