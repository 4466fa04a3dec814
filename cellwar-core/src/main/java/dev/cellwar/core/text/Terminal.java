package dev.cellwar.core.text;

import dev.cellwar.core.Observation;
import dev.cellwar.core.PublicMove;
import dev.cellwar.core.json.Help;
import dev.cellwar.core.secrets.PileEvent;
import java.util.Map;

/**
 * A rule set that people can play in a terminal. Without it, hosts show the view as JSON and offer
 * a numbered list of moves.
 *
 * @param <M> a move
 * @param <V> a view
 */
public interface Terminal<M, V> {
    /** Returns one line that says what the game is: by default, its class's {@link Help}. */
    default String summary() {
        Help help = getClass().getAnnotation(Help.class);
        return help == null ? "The rules in " + getClass().getName() : help.value();
    }

    /** Draws a view, as lines that each end in a line feed. */
    String render(V view, Ink ink);

    /** Returns a move as a person would type or say it: by default its name and its values, such as "bid 2 6". */
    default String describe(M move) {
        return MoveMenu.inWords(move);
    }

    /**
     * Returns a sentence about one of the rule set's facts, or nothing if the next drawing says it all. By
     * default it tells of announced moves, piles and hidden values.
     */
    @SuppressWarnings("unchecked") // A rule set announces its own moves.
    default String narrate(Record fact) {
        if (fact instanceof PublicMove made) {
            return "Player " + made.seat() + ": " + describe((M) made.move()) + ".";
        }
        return fact instanceof PileEvent ? fact.toString() : "";
    }

    /**
     * Asks a person for a move. The host has drawn the view, and asks again if the move is refused. By
     * default it lists the moves, and takes a number or a move as it is described.
     */
    default M ask(Observation<M, V> observation, Prompt prompt) {
        return MoveMenu.ask(observation.moves(), this::describe, prompt);
    }

    /** Asks for the options worth asking about, apart from the number of players, and returns them as text by key. */
    default Map<String, String> askOptions(Prompt prompt) {
        return Map.of();
    }
}
