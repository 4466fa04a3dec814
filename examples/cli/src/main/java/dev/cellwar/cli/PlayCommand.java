package dev.cellwar.cli;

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
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "play", description = "Plays one match in the terminal.")
final class PlayCommand implements Callable<Integer> {
    private final Console console;

    @ParentCommand
    @Nullable
    Main main;

    @Parameters(arity = "0..1", paramLabel = "ID", description = "The rule set. A resumed match knows its own.")
    @Nullable
    String id;

    @Option(
            names = "--seat",
            paramLabel = "WHO",
            description = "One for each player: human, a bot's name or exec:COMMAND. Without it you are asked.")
    List<String> seats = new ArrayList<>();

    @Option(names = "--record", paramLabel = "FILE", description = "Saves the match, finished or not.")
    @Nullable
    Path recordFile;

    @Option(names = "--resume", paramLabel = "FILE", description = "Goes on with a saved match.")
    @Nullable
    Path resumeFile;

    @Mixin
    Settings settings = new Settings();

    @Mixin
    SeedOption seed = new SeedOption();

    @Mixin
    Limits limits = new Limits();

    PlayCommand(Console console) {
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
        SetUp<M, V> setUp;
        try {
            setUp = seats.isEmpty()
                    ? SetUp.ask(defaults, settings, new Keyboard(console))
                    : SetUp.fromFlags(defaults, settings, seats);
        } catch (Keyboard.Quit quit) {
            console.note("No match was played." + (quit.endOfInput ? " Give --seat flags to skip the questions." : ""));
            return Failures.SUCCESS;
        }
        return play(setUp, Recording.start(setUp.rules(), setUp.players(), seed.get(console), recordFile));
    }

    private <M, V> int resume(Replay<M, V> replay) throws IOException {
        if (!settings.isEmpty()) {
            throw new BadInputException("--set cannot go with --resume, since a saved match keeps its options");
        }
        if (replay.outcome().isPresent()) {
            throw new BadInputException(
                    resumeFile + ": the match is over (" + replay.outcome().get() + "); the replay command shows it");
        }
        SetUp<M, V> setUp = SetUp.fromReplay(replay, seats);
        return play(setUp, Recording.resume(replay, setUp.players(), seed.get(console), recordFile));
    }

    private <M, V> int play(SetUp<M, V> setUp, Recording<M, V> recording) throws IOException {
        if (recordFile != null
                && Files.isRegularFile(recordFile)
                && (resumeFile == null || !Files.isSameFile(resumeFile, recordFile))) {
            Replays.backUpSavedGame(recordFile)
                    .ifPresent(copy -> console.warn(recordFile + " held an unfinished match, which is now in " + copy));
        }
        // A file that cannot be written should fail now, and not after an hour's play.
        recording.checkpoint();
        return ExitHook.during(() -> playAndKeep(setUp, recording), () -> {
            try {
                console.note("");
                keep(setUp, recording);
            } catch (RuntimeException failure) {
                Failures.report(failure, console);
            }
        });
    }

    private <M, V> int playAndKeep(SetUp<M, V> setUp, Recording<M, V> recording) {
        try (Table<M, V> table = new Table<>(console, setUp, recording, seed.get(console), limits)) {
            table.play();
            return Failures.SUCCESS;
        } catch (Console.ClosedPipe closed) {
            // Saved here, so that nothing is said of it below.
            recording.finish(false, file -> {});
            throw closed;
        } finally {
            keep(setUp, recording);
        }
    }

    private void keep(SetUp<?, ?> setUp, Recording<?, ?> recording) {
        recording.finish(
                !setUp.people().isEmpty(),
                file -> console.note(recording.match().isOver() ? "Saved to " + file : howToResume(setUp, file)));
    }

    private String howToResume(SetUp<?, ?> setUp, Path file) {
        List<String> words = new ArrayList<>(List.of(System.getProperty("cellwar.launcher", "cellwar")));
        if (main != null) {
            main.plugins.forEach(jar -> words.addAll(List.of("--plugin", jar.toString())));
        }
        words.addAll(List.of("play", setUp.rules().id(), "--resume", file.toString(), "--record", file.toString()));
        words.addAll(List.of("--seed", Long.toString(seed.get(console))));
        if (setUp.seats().stream().anyMatch(Who.Program.class::isInstance)) {
            setUp.seats()
                    .forEach(who ->
                            words.addAll(List.of("--seat", who instanceof Who.Person ? Who.HUMAN : who.name())));
        }
        return "Saved to " + file + ". To go on:\n  "
                + words.stream().map(Shell::quote).collect(Collectors.joining(" "));
    }
}
