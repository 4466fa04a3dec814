package dev.cellwar.cli.replay;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.cli.console.Console;
import dev.cellwar.cli.console.ExitCode;
import dev.cellwar.cli.console.JsonTerminal;
import dev.cellwar.cli.console.Keyboard;
import dev.cellwar.cli.console.MatchText;
import dev.cellwar.cli.console.Plural;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Entry;
import dev.cellwar.core.Event;
import dev.cellwar.core.Match;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.Scores;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.json.Options;
import dev.cellwar.core.replay.Player;
import dev.cellwar.core.replay.Replay;
import dev.cellwar.core.text.Ink;
import dev.cellwar.core.text.Terminal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "replay", description = "Checks a replay move by move, and shows it.", footer = """

            --json has rules, events (their number), winner (0 if there is none), outcome (null if the match
            was not over), match_id, players and options.""")
public final class ReplayCommand implements Callable<Integer> {
    private final Console console;

    @Parameters(paramLabel = "FILE", description = "A replay, as MessagePack or JSON.")
    Path file = Path.of("");

    @Option(names = "--json", description = "Prints a summary as JSON.")
    boolean json;

    @Option(names = "--step", description = "Draws every position, and waits for Enter.")
    boolean step;

    @Option(
            names = "--convert",
            paramLabel = "FILE",
            description = "Saves a copy: as JSON if the name ends in .json, and otherwise as MessagePack.")
    @Nullable
    Path copy;

    private boolean inputHasEnded;

    record Summary(
            String rules,
            int events,
            int winner,
            Optional<Outcome> outcome,
            String matchId,
            List<Player> players,
            JsonNode options,
            Optional<Scores> scores) {}

    public ReplayCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        if (json && step) {
            throw new BadInputException("--json cannot go with --step");
        }
        Replay<?, ?> replay = Replay.load(file);
        if (copy != null) {
            ReplayFiles.save(replay, copy);
            console.printlnErr("Saved to " + copy);
        }
        if (json) {
            console.println(Json.tree(summary(replay)).toString());
        } else {
            console.println(MatchText.heading(replay.rules().id(), replay.players()) + "; "
                    + Plural.of(replay.eventCount(), "event"));
            if ((copy != null && !step) || show(replay)) {
                console.println(MatchText.result(replay.rules(), replay.outcome(), replay.scores()));
            }
        }
        return ExitCode.SUCCESS;
    }

    private static Summary summary(Replay<?, ?> replay) {
        return new Summary(
                replay.rules().id(),
                replay.eventCount(),
                replay.outcome().flatMap(Outcome::winner).map(Seat::number).orElse(0),
                replay.outcome(),
                replay.matchId(),
                replay.players(),
                Options.of(replay.rules()),
                replay.scores());
    }

    /** Returns false if the person quit before the end. */
    private <M, V> boolean show(Replay<M, V> replay) {
        Terminal<M, V> terminal = JsonTerminal.of(replay.rules());
        Ink ink = console.ink();
        List<Entry<M>> log = replay.log();
        List<Event> events = new ArrayList<>();
        Match<M, V> match = Match.resume(replay.rules(), log.subList(0, 1), ChanceSource.scripted(), events::add);
        for (int index = 0; index < log.size(); index++) {
            if (index > 0) {
                match.apply(log.get(index));
                console.out().print(index + ". " + describe(log.get(index), terminal, ink) + "\n");
            }
            events.stream()
                    .map(event -> terminal.narrate(event.fact()))
                    .flatMap(String::lines)
                    .forEach(sentence -> console.out().print("    " + sentence + "\n"));
            events.clear();
            boolean last = index == log.size() - 1;
            if (step || last) {
                console.print("\n" + terminal.render(match.reveal(), ink));
            }
            if (step && !last && !waitForEnter()) {
                return false;
            }
        }
        return true;
    }

    private static <M> String describe(Entry<M> entry, Terminal<M, ?> terminal, Ink ink) {
        if (entry instanceof Entry.Played<M> played) {
            return ink.paint(played.seat(), "Player " + played.seat()) + ": " + terminal.describe(played.move());
        } else if (entry instanceof Entry.Left<M> left) {
            return left.departure().describe(left.seat()) + (left.turnUndone() ? ", and its turn is undone" : "");
        } else if (entry instanceof Entry.RolledBack<M> back) {
            return "The host goes back to just after " + (back.length() == 1 ? "the start" : back.length() - 1);
        }
        return "Step";
    }

    /** Returns false on {@code q}. Once the input has ended, the rest is shown without a pause. */
    private boolean waitForEnter() {
        try {
            if (!inputHasEnded) {
                new Keyboard(console).ask("Enter goes on, q quits:");
            }
            return true;
        } catch (Keyboard.Quit quit) {
            inputHasEnded = quit.endOfInput;
            return inputHasEnded;
        }
    }
}
