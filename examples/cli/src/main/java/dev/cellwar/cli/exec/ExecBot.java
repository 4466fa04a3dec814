package dev.cellwar.cli.exec;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Match;
import dev.cellwar.core.Observation;
import dev.cellwar.core.Refusal;
import dev.cellwar.core.Seat;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.core.json.Json;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;

/** An {@code exec:} bot in one seat of one match. It returns a legal move or throws a {@link ForfeitException}. */
public final class ExecBot<M, V> implements Bot<M, V>, AutoCloseable {
    static final int MOST_REFUSALS = 5;

    private final Match<M, V> match;
    private final Class<M> moveType;
    private final BotProcess process;

    public ExecBot(String command, Match<M, V> match, Seat seat, long seed, Duration timeout) {
        this.match = match;
        this.moveType = match.rules().moveType();
        // The whole of a derived seed could be worked back to the match's.
        String partOfSeed = Long.toString(seed >>> 33);
        Map<String, String> environment = Map.of(
                "CELLWAR_RULES", match.rules().id(), "CELLWAR_SEAT", seat.toString(), "CELLWAR_SEED", partOfSeed);
        this.process = new BotProcess(command, environment, timeout);
    }

    @Override
    public M choose(Observation<M, V> observation) {
        ObjectNode state = JsonNodeFactory.instance.objectNode().put("type", "state");
        state.set("view", Json.tree(observation.view()));
        ArrayNode moves = state.putArray("moves");
        observation.moves().forEach(move -> moves.add(Json.tagged(move)));
        for (int refusals = 1; ; refusals++) {
            String answer = process.exchange(state.toString());
            try {
                return legalMove(answer, moveType, match, observation.seat());
            } catch (BadInputException refused) {
                if (refusals == MOST_REFUSALS) {
                    throw process.forfeit("was refused " + refusals + " times in a row, last for "
                            + BadInputException.quote(answer) + ": " + refused.getMessage());
                }
                state.put("error", refused.getMessage());
            }
        }
    }

    /** Reads a bot's line, or throws a {@link BadInputException} with the text for the {@code error} field. */
    static <M> M legalMove(String line, Class<M> moveType, Match<M, ?> match, Seat seat) {
        M move = Json.readTagged(Json.parse(line), moveType);
        Optional<Refusal> refusal = match.check(seat, move);
        if (refusal.isPresent()) {
            throw new BadInputException(
                    refusal.get().code() + ": " + refusal.get().message());
        }
        return move;
    }

    @Override
    public void close() {
        process.close();
    }
}
