package dev.cellwar.cli.console;

import dev.cellwar.core.text.Prompt;
import dev.cellwar.core.text.TypedText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Set;

/** Questions on stdout and answers from stdin. Any question can be answered by quitting. */
public final class Keyboard implements Prompt {
    /** In English and Russian, each in either keyboard layout. */
    private static final Set<String> QUIT =
            Set.of("q", "quit", "exit", "й", "йгше", "учше", "выход", "выйти", "ds[jl", "dsqnb");

    /** The person typed {@code q}, or the input ended. */
    public static final class Quit extends RuntimeException {
        public final boolean endOfInput;

        Quit(boolean endOfInput) {
            this.endOfInput = endOfInput;
        }
    }

    private final Console console;

    public Keyboard(Console console) {
        this.console = console;
    }

    @Override
    public void say(String line) {
        console.println(line);
    }

    @Override
    public String ask(String question) {
        String asked = question.stripTrailing();
        console.print(asked + (asked.matches("(?s).*[:?>.]") ? " " : ": "));
        try {
            String answer = LineReader.read(console.in());
            if (answer == null || !console.isInteractive()) {
                // No terminal has echoed the Enter key.
                console.println(answer == null ? "" : Console.oneLine(answer));
            }
            if (answer == null || QUIT.contains(TypedText.plain(answer))) {
                throw new Quit(answer == null);
            }
            return answer;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
