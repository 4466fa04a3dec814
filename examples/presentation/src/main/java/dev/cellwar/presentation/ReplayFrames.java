package dev.cellwar.presentation;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Entry;
import dev.cellwar.core.Event;
import dev.cellwar.core.Match;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.Scores;
import dev.cellwar.core.Scoring;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.json.Options;
import dev.cellwar.core.replay.Player;
import dev.cellwar.core.replay.Replay;
import dev.cellwar.core.text.Ink;
import dev.cellwar.core.text.Terminal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/** Plays a replay through its rules, and shows the match with nothing hidden after each entry of the log. */
public final class ReplayFrames<M, V> {
    public static final int MOST_IN_A_PAGE = 200;

    /** Large views make short pages, so that a jump is answered quickly. But each page costs a reading of the file. */
    private static final int FRAMES_WORTH_A_REREAD = 50;

    private static final Duration USUAL_TIME = Duration.ofMillis(300);
    private static final Duration MOST_TIME = Duration.ofSeconds(2);

    /** Changes and events, past which a page ends so that it fits in memory. */
    private static final int MOST_PARTS = 20_000;

    public enum Kind {
        START,
        MOVE,
        STEP,
        LEFT,
        LEFT_AND_ROLLBACK,
        ROLLBACK
    }

    public record Page(Optional<Summary> match, int from, List<Frame> frames) {}

    public record Summary(
            String rules,
            JsonNode options,
            List<Player> players,
            Optional<Outcome> outcome,
            Optional<Scores> scores,
            boolean hasOwnScores,
            List<Long> times) {
        public static Summary of(Replay<?, ?> replay) {
            List<Long> times = new ArrayList<>();
            long latest = 0;
            for (var time : replay.times()) {
                // A file's clock may have been put back, but the player's cannot be.
                latest = Math.max(
                        latest, Duration.between(replay.times().get(0), time).toMillis());
                times.add(latest);
            }
            return new Summary(
                    replay.rules().id(),
                    Options.of(replay.rules()),
                    replay.players(),
                    replay.outcome(),
                    replay.scores(),
                    replay.rules() instanceof Scoring,
                    times);
        }
    }

    public record Frame(
            Kind kind,
            int playerId,
            int round,
            Optional<JsonNode> move,
            Optional<String> moveLabel,
            List<NarratedEvent> events,
            List<JsonNode> changes,
            Optional<String> text) {}

    private final Guard guard;
    private final Match<M, V> match;
    private final Optional<Terminal<M, V>> terminalText;
    private final List<Event> pendingEvents = new ArrayList<>();
    private JsonNode shown = MissingNode.getInstance();

    @SuppressWarnings("unchecked") // A rule set's extras share its type arguments.
    private ReplayFrames(
            Guard guard, Replay<M, V> replay, int from, boolean withText, IntFunction<Match<M, V>> matchAt) {
        this.guard = guard;
        guard.enter(replay.rules());
        terminalText = withText && replay.rules() instanceof Terminal
                ? Optional.of((Terminal<M, V>) replay.rules())
                : Optional.empty();
        if (from == 0) {
            match = Match.resume(
                    replay.rules(), replay.log().subList(0, 1), ChanceSource.scripted(), pendingEvents::add);
        } else {
            match = matchAt.apply(from);
            match.listen(pendingEvents::add);
        }
    }

    /** Returns the frames from an index on. The first has the whole view, and the first page describes the match. */
    public static <M, V> Page page(Guard guard, Replay<M, V> replay, int from, boolean withText) {
        return page(guard, replay, from, MOST_IN_A_PAGE, withText, length -> {
            Match<M, V> match = replay.opening();
            replay.log().subList(1, length).forEach(entry -> apply(guard, match, entry));
            return match;
        });
    }

    /** Returns at most some frames, for a host that has a quicker way to the match after so many entries of its log. */
    public static <M, V> Page page(
            Guard guard, Replay<M, V> replay, int from, int most, boolean withText, IntFunction<Match<M, V>> matchAt) {
        List<Entry<M>> log = replay.log();
        if (from >= log.size()) {
            throw new BadInputException("from: this replay has the frames 0 to " + (log.size() - 1));
        }
        ReplayFrames<M, V> player = new ReplayFrames<>(guard, replay, from, withText, matchAt);
        long start = System.nanoTime();
        int parts = 0;
        List<Frame> frames = new ArrayList<>();
        for (Entry<M> entry : log.subList(from, Math.min(log.size(), from + most))) {
            Duration allowed = frames.size() < FRAMES_WORTH_A_REREAD ? MOST_TIME : USUAL_TIME;
            // A page has two frames at least, since a board that shows a move needs the frame before it too.
            if (frames.size() >= 2 && (parts > MOST_PARTS || System.nanoTime() - start >= allowed.toNanos())) {
                break;
            }
            Frame frame = player.play(entry);
            frames.add(frame);
            parts += frame.changes().size() + frame.events().size();
        }
        return new Page(from == 0 ? Optional.of(Summary.of(replay)) : Optional.empty(), from, frames);
    }

    private static <M> void apply(Guard guard, Match<M, ?> match, Entry<M> entry) {
        guard.enter(match.rules());
        match.apply(entry);
    }

    private Frame play(Entry<M> entry) {
        int round = match.round();
        if (entry instanceof Entry.Started) {
            return frame(Kind.START, 0, round, Optional.empty());
        }
        apply(guard, match, entry);
        if (entry instanceof Entry.Played<M> played) {
            return frame(Kind.MOVE, played.seat().number(), round, Optional.of(played.move()));
        } else if (entry instanceof Entry.Left<M> left) {
            Kind kind = left.turnUndone() ? Kind.LEFT_AND_ROLLBACK : Kind.LEFT;
            return frame(kind, left.seat().number(), round, Optional.empty());
        }
        return frame(entry instanceof Entry.Stepped ? Kind.STEP : Kind.ROLLBACK, 0, match.round(), Optional.empty());
    }

    private Frame frame(Kind kind, int playerId, int round, Optional<M> move) {
        V view = match.reveal();
        guard.checkView(view);
        JsonNode before = shown;
        shown = Json.tree(view);
        List<NarratedEvent> events = pendingEvents.stream()
                .map(event -> NarratedEvent.of(event.fact(), terminalText))
                .toList();
        pendingEvents.clear();
        return new Frame(
                kind,
                playerId,
                round,
                move.map(Json::tagged),
                terminalText.flatMap(terminal -> move.map(terminal::describe)),
                events,
                JsonDiff.between(before, shown),
                terminalText.map(terminal -> terminal.render(view, Ink.PLAIN)));
    }
}
