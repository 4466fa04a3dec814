package dev.cellwar.cli;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Event;
import dev.cellwar.core.Match;
import dev.cellwar.core.Registry;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.replay.Replay;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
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
        if (resumeFile != null) {
            Replay<?, ?> saved = id == null
                    ? Replay.load(resumeFile)
                    : Replay.load(resumeFile, Registry.ruleSets().get(id));
            resume(saved);
        } else if (id != null) {
            start(Registry.ruleSets().get(id));
        } else {
            throw new BadInputException("play needs a rule set; choose from "
                    + String.join(", ", Registry.ruleSets().ids()));
        }
        return Failures.SUCCESS;
    }

    private <M, V> void start(RuleSet<?, M, V> defaults) {
        SetUp<M, V> setUp;
        try {
            setUp = seats.isEmpty()
                    ? SetUp.ask(defaults, settings, new Keyboard(console))
                    : SetUp.fromFlags(defaults, settings, seats);
        } catch (Keyboard.Quit quit) {
            console.note("No match was played." + (quit.endOfInput ? " Give --seat flags to skip the questions." : ""));
            return;
        }
        List<Event> untold = new ArrayList<>();
        Match<M, V> match = Match.start(setUp.rules(), ChanceSource.seeded(seed.get(console)), untold::add);
        Instant now = Instant.now();
        String matchId = defaults.id() + "-" + now.toEpochMilli();
        play(setUp, match, untold, new Recording<>(match, matchId, setUp.players(), List.of(now), recordFile));
    }

    private <M, V> void resume(Replay<M, V> replay) {
        if (!settings.isEmpty()) {
            throw new BadInputException("--set cannot go with --resume, since a saved match keeps its options");
        }
        if (replay.outcome().isPresent()) {
            throw new BadInputException(
                    resumeFile + ": the match is over (" + replay.outcome().get() + "); the replay command shows it");
        }
        SetUp<M, V> setUp = SetUp.fromReplay(replay, seats);
        List<Event> untold = new ArrayList<>();
        Match<M, V> match = replay.resume(ChanceSource.seeded(seed.get(console)));
        match.listen(untold::add);
        play(
                setUp,
                match,
                untold,
                new Recording<>(match, replay.matchId(), setUp.players(), replay.times(), recordFile));
    }

    private <M, V> void play(SetUp<M, V> setUp, Match<M, V> match, List<Event> untold, Recording<M, V> recording) {
        // A file that cannot be written should fail now, and not after an hour's play.
        recording.checkpoint();
        Runnable keep = () -> recording
                .finish(!Table.people(setUp.seats()).isEmpty())
                .ifPresent(file -> console.note(match.isOver() ? "Saved to " + file : howToResume(setUp, file)));
        try (var unused = new ExitHook(() -> keepOnSignal(keep));
                Table<M, V> table =
                        new Table<>(console, match, untold, setUp.seats(), recording, seed.get(console), limits)) {
            try {
                console.say(Replays.heading(setUp.rules().id(), setUp.players()));
                table.play();
                console.say(Replays.result(match.outcome()));
            } finally {
                keep.run();
            }
        }
    }

    private void keepOnSignal(Runnable keep) {
        try {
            console.note("");
            keep.run();
        } catch (RuntimeException failure) {
            Failures.report(failure, console);
        }
    }

    private String howToResume(SetUp<?, ?> setUp, Path file) {
        List<String> words = new ArrayList<>(List.of("./cellwar"));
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
