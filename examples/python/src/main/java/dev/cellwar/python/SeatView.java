package dev.cellwar.python;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import dev.cellwar.core.Chance;
import dev.cellwar.core.Observation;
import dev.cellwar.core.Refusal;
import dev.cellwar.core.RefusedException;
import dev.cellwar.core.Seat;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.learning.Encoder;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a seat knew at one moment, in each form that Python may ask for. */
public final class SeatView<M, V> {
    private final Game<M, V> game;
    private final Observation<M, V> observation;
    private final long seed;

    /** The encoder that remembers the actions of a move that has been begun. */
    private final @Nullable Encoder<M, V> begun;

    SeatView(Game<M, V> game, Observation<M, V> observation, long seed, @Nullable Encoder<M, V> begun) {
        this.game = game;
        this.observation = observation.snapshot();
        this.seed = seed;
        this.begun = begun;
    }

    /** Returns a seed for one seat at one moment. It keeps too few bits to give the match's seed, and so the deal, back. */
    static long seedOf(long matchSeed, int moment, Seat seat) {
        return Chance.seeded(Chance.derive(Chance.derive(matchSeed, moment), seat.number()))
                .below(Integer.MAX_VALUE);
    }

    /** Returns the seat's number. */
    public int seat() {
        return observation.seat().number();
    }

    /** Returns a seed for this one decision. */
    public long seed() {
        return seed;
    }

    /** Returns the view. */
    public String view() {
        return Json.tree(observation.view()).toString();
    }

    /** Returns the legal moves. */
    public String moves() {
        return observation.moves().stream()
                .map(move -> Json.tagged(move).toString())
                .collect(Collectors.joining(",", "[", "]"));
    }

    /** Returns false where the moves are only examples. */
    public boolean listsAllMoves() {
        return observation.listsAllMoves();
    }

    /** Draws the view as text. */
    public String render() {
        return game.render(observation.view());
    }

    /** Returns the encoded view. */
    public float[] tensor() {
        FloatBuffer tensor = FloatBuffer.allocate(encoder().size());
        encoder().encode(observation.view(), observation.seat(), tensor);
        return tensor.array();
    }

    /** Returns the mask of legal actions. */
    public byte[] mask() {
        ByteBuffer mask = ByteBuffer.allocate(encoder().actions());
        encoder().mask(observation, mask);
        return mask.array();
    }

    /** Returns the move that an action stands for, or null in JSON if it only begins one. */
    public String move(String action) {
        JsonNode choice = Json.parse(action);
        return after(choice).isPresent() ? "null" : Json.tagged(read(choice)).toString();
    }

    /** Asks a bot for its move. */
    public Job ask(Bot<M, V> bot) {
        if (!observation.mayAct()) {
            throw new RefusedException(Refusal.NOT_YOUR_TURN);
        }
        return Job.start(job -> {
            // A search that was given up on may not have ended yet.
            synchronized (bot) {
                return Json.tagged(bot.choose(observation)).toString();
            }
        });
    }

    /** If a choice is an action that only begins a move, returns what the seat sees next. */
    Optional<SeatView<M, V>> after(JsonNode choice) {
        return choice.isIntegralNumber()
                ? encoder()
                        .after(observation.view(), action(choice))
                        .map(next -> new SeatView<>(game, observation, seed + 1, next))
                : Optional.empty();
    }

    Optional<SeatView<M, V>> afterIfLegal(int action) {
        return Masks.allows(mask(), action) ? after(IntNode.valueOf(action)) : Optional.empty();
    }

    /** Reads a move, or the action that completes one. */
    M read(JsonNode choice) {
        return choice.isIntegralNumber()
                ? encoder().move(observation.view(), action(choice))
                : Json.readTagged(choice, game.rules.moveType());
    }

    private int action(JsonNode choice) {
        byte[] mask = mask();
        long action = choice.canConvertToLong() ? choice.longValue() : Long.MAX_VALUE;
        if (!Masks.allows(mask, action)) {
            throw Masks.refuse(mask, action);
        }
        return (int) action;
    }

    private Encoder<M, V> encoder() {
        return begun == null ? game.encoder() : begun;
    }
}
