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
import dev.cellwar.lab.ForfeitException;
import java.util.Optional;

/** A program in one seat of one match. It returns a legal move or throws a {@link ForfeitException}. */
abstract class ProgramBot<M, V> implements Bot<M, V> {
    static final int MOST_REFUSALS = 5;

    final Match<M, V> match;
    private final Class<M> moveType;

    ProgramBot(Match<M, V> match) {
        this.match = match;
        this.moveType = match.rules().moveType();
    }

    /** Sends a state, and returns the answer. */
    abstract String exchange(ObjectNode state);

    /** Ends the program at once, and returns what to throw. */
    abstract ForfeitException forfeit(String reason);

    /** Ends its part in the match. */
    abstract void finish();

    /** The whole of a derived seed could be worked back to the match's. */
    static long shown(long seed) {
        return seed >>> 33;
    }

    @Override
    public final M choose(Observation<M, V> observation) {
        ObjectNode state = JsonNodeFactory.instance.objectNode().put("type", "state");
        state.set("view", BotView.json(observation.view()));
        ArrayNode moves = state.putArray("moves");
        observation.moves().forEach(move -> moves.add(Json.tagged(move)));
        for (int refusals = 1; ; refusals++) {
            String answer = exchange(state);
            try {
                return legalMove(answer, moveType, match, observation.seat());
            } catch (BadInputException refused) {
                if (refusals == MOST_REFUSALS) {
                    throw forfeit("was refused " + refusals + " times in a row, last for "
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
}
