package dev.cellwar.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sigpwned.chardet4j.io.BomAwareInputStream;
import dev.cellwar.core.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Reads what a person or a bot writes, a line at a time and within a limit. */
public final class LineReader {
    public static final int MAX_BYTES = 64 << 10;

    private LineReader() {}

    /** Returns the next line without its byte order mark and outer spaces, or null at the end. The stream must be buffered. */
    public static @Nullable String read(InputStream in) throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        int next = in.read();
        if (next < 0) {
            return null;
        }
        for (; next >= 0 && next != '\n' && next != '\r'; next = in.read()) {
            if (line.size() == MAX_BYTES) {
                throw new BadInputException("a line is longer than " + (MAX_BYTES >> 10) + " KiB");
            }
            line.write(next);
        }
        if (next == '\r') {
            in.mark(1);
            if (in.read() != '\n') {
                in.reset();
            }
        }
        byte[] text = BomAwareInputStream.detect(new ByteArrayInputStream(line.toByteArray()))
                .readAllBytes();
        return new String(text, UTF_8).replace('\u00A0', ' ').strip();
    }
}
