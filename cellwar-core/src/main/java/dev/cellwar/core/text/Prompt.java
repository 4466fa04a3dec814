package dev.cellwar.core.text;

import dev.cellwar.core.BadInputException;
import java.util.function.Function;

/** A conversation with a person, supplied by the host. The host also handles quitting. */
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
}
