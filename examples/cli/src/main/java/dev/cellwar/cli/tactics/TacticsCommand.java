package dev.cellwar.cli.tactics;

import dev.cellwar.cli.console.Console;
import dev.cellwar.cli.console.ExitCode;
import dev.cellwar.cli.process.ExitHook;
import dev.cellwar.cli.replay.MatchRecorder;
import dev.cellwar.cli.replay.ReplayFiles;
import dev.cellwar.cli.setup.EncodingFlag;
import dev.cellwar.cli.setup.SeedFlag;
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
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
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
public final class TacticsCommand implements Callable<Integer> {
    private static final Path STDIN = Path.of("-");

    private final Console console;

    @Parameters(paramLabel = "FILE", description = "The scenario, or - for stdin.")
    Path file = STDIN;

    @Mixin
    SeedFlag seed = new SeedFlag();

    @Mixin
    EncodingFlag encoding = new EncodingFlag();

    @Option(
            names = "--max-rounds",
            paramLabel = "N",
            description = "Stops a battle that has not ended after this many rounds (default: ${DEFAULT-VALUE}).")
    int maxRounds = TacticsOptions.DEFAULT_MAX_ROUNDS;

    @Option(names = "--record", paramLabel = "FILE", description = "Saves the battle as a replay.")
    @Nullable
    Path recordFile;

    public TacticsCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        if (maxRounds < 0) {
            throw new BadInputException("--max-rounds must be 0 or more, not " + maxRounds);
        }
        try {
            Scenario scenario = read();
            scenario.warnings().forEach(warning -> console.warn(withFileAndLine(warning)));
            Tactics rules = new Tactics(scenario, maxRounds);
            return recordFile == null ? play(rules) : playAndRecord(rules, recordFile);
        } catch (ScenarioException e) {
            // A command that is held back can fail in the middle of the battle.
            throw new BadInputException(withFileAndLine(e.problem()), e);
        }
    }

    private Scenario read() throws IOException {
        if (!file.equals(STDIN) && Files.isDirectory(file)) {
            throw new BadInputException(file + ": is a folder, not a scenario");
        }
        try (InputStream in = file.equals(STDIN) ? console.in() : Files.newInputStream(file)) {
            return parse(in.readNBytes(Scenario.MAX_BYTES + 1));
        } catch (ScenarioException e) {
            throw e;
        } catch (BadInputException e) {
            throw e.at(name());
        }
    }

    private Scenario parse(byte[] bytes) {
        Charset given = encoding.get();
        // The limit is on bytes, and a file that was cut off at it could be under it as text.
        if (given == null || bytes.length > Scenario.MAX_BYTES) {
            return Scenario.parse(bytes);
        }
        try {
            return Scenario.parse(
                    given.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
        } catch (CharacterCodingException e) {
            throw new BadInputException("it is damaged, or not " + given + " text; check --encoding", e);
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
        return reportOutcome(battle);
    }

    private int playAndRecord(Tactics rules, Path replay) throws IOException {
        if (!file.equals(STDIN) && Files.exists(replay) && Files.isSameFile(file, replay)) {
            throw new BadInputException(replay + ": --record would replace the scenario; name another file");
        }
        ReplayFiles.backUpIfUnfinished(replay, console);
        MatchRecorder<?, ?> recorder = MatchRecorder.start(rules, List.of(), seed.get(console), replay);
        // A file that cannot be written should fail before any output.
        recorder.checkpoint();
        Runnable save = () -> recorder.finish(false, saved -> {});
        return ExitHook.during(() -> playAndSave(recorder, save), save);
    }

    private int playAndSave(MatchRecorder<?, ?> recorder, Runnable save) {
        Match<?, ?> battle = recorder.match();
        try {
            recorder.takeEvents().forEach(this::print);
            while (battle.needsStep()) {
                recorder.change(battle::step);
                recorder.takeEvents().forEach(this::print);
            }
            return reportOutcome(battle);
        } finally {
            save.run();
        }
    }

    private void print(Event event) {
        console.out().print(BattleLog.line((BattleEvent) event.fact()));
    }

    private int reportOutcome(Match<?, ?> battle) {
        console.out().flush();
        Outcome outcome = battle.outcome().orElseThrow();
        if (outcome.kind() == Outcome.Kind.FINISHED) {
            return ExitCode.SUCCESS;
        }
        console.printlnErr("error: " + outcome.reason() + "; allow more with --max-rounds");
        return ExitCode.FAILED;
    }

    private String withFileAndLine(Scenario.Problem problem) {
        return name() + ":" + problem.line() + ": " + problem.message();
    }

    private String name() {
        return file.equals(STDIN) ? "stdin" : file.toString();
    }
}
