package dev.cellwar.core.text;

import dev.cellwar.core.Observation;
import java.util.Map;

/**
 * A rule set that people can play in a terminal. Without it, hosts show the view as JSON and offer
 * a numbered list of moves.
 *
 * @param <M> a move
 * @param <V> a view
 */
public interface Terminal<M, V> {
    /** Returns one line that says what the game is. */
    String summary();

    /** Draws a view, as lines that each end in a line feed. */
    String render(V view, Ink ink);

    /** Returns a move as a person would type or say it. */
    String describe(M move);

    /** Returns a sentence about one of the rule set's facts, or nothing if the next drawing says it all. */
    default String narrate(Record fact) {
        return "";
    }

    /** Asks a person for a move. The host has drawn the view, and asks again if the move is refused. */
    M ask(Observation<M, V> observation, Prompt prompt);

    /** Returns a few lines on how moves are typed, for a person who asks for help, or nothing. */
    default String typingHelp() {
        return "";
    }

    /** Asks for the options worth asking about, apart from the number of players, and returns them as text by key. */
    default Map<String, String> askOptions(Prompt prompt) {
        return Map.of();
    }
}
