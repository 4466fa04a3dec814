package dev.cellwar.rules.tactics.scenario;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import dev.cellwar.core.BadInputException;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Turns a scenario's bytes into lines. Like JSON, a scenario is UTF-8, UTF-16 or UTF-32 and begins with an
 * ASCII character, so Jackson's reader fits it exactly, where a statistical detector misreads short files.
 */
public final class ScenarioDecoder {
    private static final int CHUNK_LENGTH = 8192;

    private ScenarioDecoder() {}

    /** Passes on each line, without ever holding the whole text. */
    public static void forEachLine(byte[] bytes, Consumer<String> action) {
        // With this feature off, a parser's source is a Reader for UTF-8 too. Nothing is parsed as JSON.
        JsonFactory jackson = JsonFactory.builder()
                .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
                .build();
        try (JsonParser parser = jackson.createParser(bytes);
                Reader text = (Reader) parser.getInputSource()) {
            splitLines(text, action);
        } catch (IOException e) {
            throw new BadInputException(
                    "on or after this line the file is not UTF-8, UTF-16 or UTF-32 text: " + e.getMessage());
        }
    }

    /** Joins chunks, since the doubling buffer of {@code BufferedReader} needs twice the memory for a huge line. */
    private static void splitLines(Reader text, Consumer<String> action) throws IOException {
        List<String> pending = new ArrayList<>();
        char[] buffer = new char[CHUNK_LENGTH];
        for (int length = text.read(buffer); length >= 0; length = text.read(buffer)) {
            String chunk = new String(buffer, 0, length);
            // A carriage return at the very end may be the first half of a line ending.
            int end = 1 + Math.max(chunk.lastIndexOf('\n'), chunk.lastIndexOf('\r', length - 2));
            if (end > 0) {
                pending.add(chunk.substring(0, end));
                passOn(pending, action);
            }
            pending.add(chunk.substring(end));
        }
        passOn(pending, action);
    }

    private static void passOn(List<String> pending, Consumer<String> action) {
        String lines = String.join("", pending);
        pending.clear();
        lines.lines().forEachOrdered(action);
    }
}
