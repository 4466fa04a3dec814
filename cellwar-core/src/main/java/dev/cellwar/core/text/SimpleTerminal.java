package dev.cellwar.core.text;

import dev.cellwar.core.Observation;
import dev.cellwar.core.PublicMove;
import dev.cellwar.core.json.Help;
import dev.cellwar.core.secrets.PileEvent;

/**
 * A {@link Terminal} that needs only its drawing. Moves are picked from a numbered list.
 *
 * @param <M> a move
 * @param <V> a view
 */
public interface SimpleTerminal<M, V> extends Terminal<M, V> {
    /** Returns the {@link Help} on the class. */
    @Override
    default String summary() {
        Help help = getClass().getAnnotation(Help.class);
        return help == null ? "The rules in " + getClass().getName() : help.value();
    }

    /** Returns a move's name and its values, such as "bid 2 6". */
    @Override
    default String describe(M move) {
        return MoveMenu.inWords(move);
    }

    /** Tells of announced moves, piles and hidden values. */
    @Override
    @SuppressWarnings("unchecked") // A rule set announces its own moves.
    default String narrate(Record fact) {
        if (fact instanceof PublicMove made) {
            return "Player " + made.seat() + ": " + describe((M) made.move()) + ".";
        }
        return fact instanceof PileEvent ? fact.toString() : "";
    }

    @Override
    default String typingHelp() {
        return "Type a move's number, or the move as it is listed.";
    }

    /** Lists the moves, and takes a number or a move as it is described. */
    @Override
    default M ask(Observation<M, V> observation, Prompt prompt) {
        return MoveMenu.ask(observation.moves(), this::describe, prompt);
    }
}
