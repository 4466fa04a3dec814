package dev.cellwar.cli.setup;

import dev.cellwar.core.BadInputException;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --encoding} flag, as a mixin. */
public final class EncodingFlag {
    private @Nullable Charset encoding;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "The file's encoding, such as windows-1251. Without it, it is detected.")
    void set(String name) {
        try {
            encoding = Charset.forName(name.strip());
        } catch (IllegalArgumentException e) {
            throw new BadInputException(
                    "unknown --encoding " + BadInputException.quote(name)
                            + "; give a name such as utf-8, utf-16le, windows-1251 or windows-1252",
                    e);
        }
    }

    /** Returns the encoding, or null if the flag was not given. */
    public @Nullable Charset get() {
        return encoding;
    }
}
