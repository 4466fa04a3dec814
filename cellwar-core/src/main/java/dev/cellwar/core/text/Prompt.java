package dev.cellwar.core.text;

import dev.cellwar.core.BadInputException;
import java.util.function.Function;

/** A conversation with a person, supplied by the host. The host also handles quitting, help and resigning. */
public interface Prompt {
    /** Shows a line. */
    void say(String line);

    /** Shows a question and returns the answer, trimmed. */
    String ask(String question);

    /** Asks until the parser accepts an answer, showing the message of each {@link BadInputException}. */
    default <T> T ask(String question, Function<String, T> parser) {
        while (true) {
            String answer = ask(question);
            try {
                return parser.apply(answer);
            } catch (BadInputException typo) {
                say(typo.getMessage());
            }
        }
    }

    /** Keeps the rest of a line that named several moves. A host that cannot keep it says so. */
    default void keepForNextMove(String rest) {
        say("One move at a time: " + rest + " is not played.");
    }

    /** Returns what was {@linkplain #keepForNextMove kept} at this person's last move, or nothing. */
    default String keptFromLastMove() {
        return "";
    }
}
