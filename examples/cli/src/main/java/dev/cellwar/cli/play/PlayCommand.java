package dev.cellwar.cli.play;

import dev.cellwar.cli.console.Console;
import dev.cellwar.cli.console.ErrorReporter;
import dev.cellwar.cli.console.ExitCode;
import dev.cellwar.cli.console.Keyboard;
import dev.cellwar.cli.process.ExitHook;
import dev.cellwar.cli.process.Shell;
import dev.cellwar.cli.replay.MatchRecorder;
import dev.cellwar.cli.replay.ReplayFiles;
import dev.cellwar.cli.setup.MatchFlags;
import dev.cellwar.cli.setup.MatchSetup;
import dev.cellwar.cli.setup.Participant;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Registry;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.replay.Replay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "play", description = "Plays one match in the terminal.")
public final class PlayCommand implements Callable<Integer> {
    private final Console console;
    private final Supplier<List<Path>> plugins;

    @Parameters(arity = "0..1", paramLabel = "ID", description = "The rule set. A resumed match knows its own.")
    @Nullable
    String id;

    @Option(names = "--record", paramLabel = "FILE", description = "Saves the match, finished or not.")
    @Nullable
    Path recordFile;

    @Option(names = "--resume", paramLabel = "FILE", description = "Goes on with a saved match.")
    @Nullable
    Path resumeFile;

    @Mixin
    MatchFlags flags = new MatchFlags();

    public PlayCommand(Console console, Supplier<List<Path>> plugins) {
        this.plugins = plugins;
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        Registry<RuleSet<?, ?, ?>> ruleSets = Registry.ruleSets();
        if (resumeFile != null) {
            Replay<?, ?> saved = id == null ? Replay.load(resumeFile) : Replay.load(resumeFile, ruleSets.get(id));
            return resume(saved);
        }
        if (id == null) {
            throw new BadInputException("play needs a rule set; choose from " + String.join(", ", ruleSets.ids()));
        }
        return start(ruleSets.get(id));
    }

    private <M, V> int start(RuleSet<?, M, V> defaults) throws IOException {
        MatchSetup<M, V> setup;
        try {
            setup = flags.seats().isEmpty()
                    ? MatchSetup.ask(defaults, flags.ruleOptions(), new Keyboard(console))
                    : MatchSetup.fromFlags(defaults, flags.ruleOptions(), flags.seats());
        } catch (Keyboard.Quit quit) {
            console.printlnErr(
                    "No match was played." + (quit.endOfInput ? " Give --seat flags to skip the questions." : ""));
            return ExitCode.SUCCESS;
        }
        return play(setup, MatchRecorder.start(setup.rules(), setup.players(), flags.seed(console), recordFile));
    }

    private <M, V> int resume(Replay<M, V> replay) throws IOException {
        if (!flags.ruleOptions().isEmpty()) {
            throw new BadInputException("--set cannot go with --resume, since a saved match keeps its options");
        }
        if (replay.outcome().isPresent()) {
            throw new BadInputException(
                    resumeFile + ": the match is over (" + replay.outcome().get() + "); the replay command shows it");
        }
        MatchSetup<M, V> setup = MatchSetup.fromReplay(replay, flags.seats());
        return play(setup, MatchRecorder.resume(replay, setup.players(), flags.seed(console), recordFile));
    }

    private <M, V> int play(MatchSetup<M, V> setup, MatchRecorder<M, V> recorder) throws IOException {
        if (recordFile != null && !isBeingResumed(recordFile)) {
            ReplayFiles.backUpIfUnfinished(recordFile, console);
        }
        // A file that cannot be written should fail now, and not after an hour's play.
        recorder.checkpoint();
        return ExitHook.during(() -> playAndSave(setup, recorder), () -> {
            try {
                console.printlnErr("");
                save(setup, recorder);
            } catch (RuntimeException failure) {
                ErrorReporter.report(failure, console);
            }
        });
    }

    private boolean isBeingResumed(Path file) throws IOException {
        return resumeFile != null && Files.exists(file) && Files.isSameFile(resumeFile, file);
    }

    private <M, V> int playAndSave(MatchSetup<M, V> setup, MatchRecorder<M, V> recorder) {
        try (TerminalMatch<M, V> match =
                new TerminalMatch<>(console, setup, recorder, flags.seed(console), flags.limits())) {
            match.play();
            return ExitCode.SUCCESS;
        } catch (Console.ClosedPipe closed) {
            // Saved here, so that nothing is said of it below.
            recorder.finish(false, file -> {});
            throw closed;
        } finally {
            save(setup, recorder);
        }
    }

    private void save(MatchSetup<?, ?> setup, MatchRecorder<?, ?> recorder) {
        recorder.finish(
                !setup.people().isEmpty(),
                file -> console.printlnErr(recorder.match().isOver() ? "Saved to " + file : howToResume(setup, file)));
    }

    private String howToResume(MatchSetup<?, ?> setup, Path file) {
        List<String> words = new ArrayList<>(List.of(System.getProperty("cellwar.launcher", "cellwar")));
        plugins.get().forEach(jar -> words.addAll(List.of("--plugin", jar.toString())));
        words.addAll(List.of("play", setup.rules().id(), "--resume", file.toString(), "--record", file.toString()));
        words.addAll(List.of("--seed", Long.toString(flags.seed(console))));
        if (setup.seats().stream().anyMatch(Participant.Program.class::isInstance)) {
            setup.seats()
                    .forEach(participant -> words.addAll(List.of(
                            "--seat",
                            participant instanceof Participant.Person ? Participant.HUMAN : participant.name())));
        }
        return "Saved to " + file + ". To go on:\n  "
                + words.stream().map(Shell::quote).collect(Collectors.joining(" "));
    }
}
