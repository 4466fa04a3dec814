package dev.cellwar.python;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Chance;
import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Departure;
import dev.cellwar.core.Entry;
import dev.cellwar.core.Event;
import dev.cellwar.core.Match;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.Refusal;
import dev.cellwar.core.RefusedException;
import dev.cellwar.core.Scores;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.replay.Replay;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A match in plain values. Seat 0 stands for the first that may act. */
public final class HostedMatch<M, V> {
    private record Status(Seats acting, boolean needsStep, Optional<Outcome> outcome, Optional<Scores> scores) {}

    private final Game<M, V> game;
    private final long seed;
    private final @Nullable ReplayOrigin<M, V> origin;
    private Match<M, V> match;

    private final BegunMoves<M, V> begun = new BegunMoves<>(this::viewOf);

    /** Events are kept only once somebody has asked for them. */
    private @Nullable List<Event> events;

    /** Starts a match. */
    public HostedMatch(Game<M, V> game, long seed) {
        this(game, seed, Match.start(game.rules, seed), null);
    }

    HostedMatch(Game<M, V> game, long seed, List<Entry<M>> log, @Nullable ReplayOrigin<M, V> origin) {
        this(game, seed, Match.resume(game.rules, log, ChanceSource.seeded(seed)), origin);
    }

    private HostedMatch(Game<M, V> game, long seed, Match<M, V> match, @Nullable ReplayOrigin<M, V> origin) {
        this.origin = origin;
        this.game = game;
        this.seed = seed;
        this.match = match;
    }

    /** Resumes a replay's file. */
    public static HostedMatch<?, ?> load(String path, long seed) {
        return Plugins.find(() -> {
            try {
                return resume(Replay.load(Path.of(path)), seed);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    /** Resumes what {@link #toBytes} wrote. */
    public static <M, V> HostedMatch<M, V> read(Game<M, V> game, byte[] bytes, long seed) {
        Replay<M, V> replay = Plugins.find(() -> Replay.read(bytes, game.rules));
        return new HostedMatch<>(game, seed, replay.log(), new ReplayOrigin<>(replay));
    }

    private static <M, V> HostedMatch<M, V> resume(Replay<M, V> replay, long seed) {
        return new HostedMatch<>(new Game<>(replay.rules(), null), seed, replay.log(), new ReplayOrigin<>(replay));
    }

    /** Returns the rules. */
    public Game<M, V> game() {
        return game;
    }

    /** Returns the seed of the draws. */
    public long seed() {
        return seed;
    }

    /** Returns who may act, or how the match ended. */
    public String status() {
        return Json.tree(new Status(match.acting(), match.needsStep(), match.outcome(), match.scores()))
                .toString();
    }

    /** Returns what a seat knows. Where nobody may act, the usual seat is the first. */
    public SeatView<M, V> observe(int number) {
        return begun.observe(seat(number));
    }

    /** Returns a view with nothing hidden. */
    public String reveal() {
        return Json.tree(match.reveal()).toString();
    }

    /** Makes a move, which may be given as the number of an action. */
    public void play(int number, String move) {
        Seat seat = seat(number);
        if (!match.acting().contains(seat)) {
            throw new RefusedException(match.isOver() ? Refusal.GAME_OVER : Refusal.NOT_YOUR_TURN);
        }
        SeatView<M, V> seen = observe(number);
        JsonNode choice = Json.parse(move);
        Optional<SeatView<M, V>> next = seen.after(choice);
        if (next.isPresent()) {
            begun.add(seat, choice.intValue(), next.get());
        } else {
            match.play(seat, seen.read(choice));
            begun.afterMoveOf(seat);
        }
    }

    /** Returns the actions of the moves that have been begun, which no replay holds. */
    public String begunActions() {
        return begun.json();
    }

    /** Moves on a game without seats. */
    public void step() {
        match.step();
    }

    /** Takes a seat out. */
    public void leave(int seat) {
        match.leave(Seat.of(seat), Departure.LEFT);
        begun.clear();
    }

    /** Takes back the moves that are only begun or else the last move, and returns whether there was one. */
    public boolean undo() {
        events = null;
        return begun.clear() || match.undo();
    }

    /** Plays on in a copy, which is the job's result, so that this match is whole if the job is given up on. */
    public Job playOut(String playersJson, int mostMoves) {
        List<Player> players = Player.read(playersJson);
        if (players.size() != game.rules.seats()) {
            throw new BadInputException(
                    "expected a player for each seat, which is " + game.rules.seats() + ", not " + players.size());
        }
        HostedMatch<M, V> copy = at(match.length());
        long seedOfMove = Chance.derive(seed, match.length());
        return Job.start(job -> {
            List<Bot<M, V>> bots = new ArrayList<>();
            for (Player player : players) {
                int place = bots.size();
                long botSeed = Chance.derive(seedOfMove, place + 1);
                bots.add(player.factory(game, place, () -> job).apply(botSeed));
            }
            for (int left = mostMoves; left > 0 && !copy.match.isOver(); left--) {
                job.requireWanted();
                Bots.playOut(copy.match, bots, 1);
            }
            return copy;
        });
    }

    /** Returns a match of its own, as this one stood when the log had so many entries. */
    public HostedMatch<M, V> at(int length) {
        BadInputException.requireRange("the length", length, 1, match.length());
        return new HostedMatch<>(game, seed, match.log().subList(0, length), origin);
    }

    /** Returns the log. */
    public String log() {
        ArrayNode log = JsonNodeFactory.instance.arrayNode();
        for (Entry<M> entry : match.log()) {
            JsonNode written = Json.tagged(entry);
            if (entry instanceof Entry.Played<M> played) {
                ((ObjectNode) written).set("move", Json.tagged(played.move()));
            }
            log.add(written);
        }
        return log.toString();
    }

    /** Returns the facts that a seat has heard, or with 0 all of them. */
    public String events(int seat) {
        if (events == null) {
            List<Event> heard = new ArrayList<>();
            match = Match.resume(game.rules, match.log(), ChanceSource.seeded(seed), heard::add);
            events = heard;
        }
        ArrayNode facts = JsonNodeFactory.instance.arrayNode();
        for (Event event : events) {
            if (seat == 0 || event.audience().contains(Seat.of(seat))) {
                facts.add(Json.tagged(event.fact()));
            }
        }
        return facts.toString();
    }

    /** Saves a replay. */
    public void save(String path) throws IOException {
        replay().save(Path.of(path));
    }

    /** Returns a replay. */
    public byte[] toBytes() {
        return replay().toBytes(Replay.Format.MESSAGE_PACK);
    }

    private SeatView<M, V> viewOf(Seat seat) {
        return new SeatView<>(game, match.observe(seat), SeatView.seedOf(seed, match.length(), seat), null);
    }

    private Replay<M, V> replay() {
        return origin == null ? Replay.of(match) : origin.replayOf(match);
    }

    private Seat seat(int number) {
        if (number != 0) {
            return Seat.of(number);
        }
        return match.acting().isEmpty() ? Seat.FIRST : match.toAct();
    }
}
