package dev.cellwar.core.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.cellwar.core.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * Views, events, moves and options as JSON, with no code from their author.
 *
 * <ul>
 *   <li>A record is an object with its components in snake_case. It can also be read from an array
 *       in component order. Only boxed values and {@code Optional}s can be read back as null.
 *   <li>A record that implements a sealed interface also has its own name, in snake_case, as {@code "type"}.
 *   <li>An enum constant is its name in lower case; collections and arrays are arrays; maps are objects.
 *   <li>Where two variants of one type would share a name, each has its name in Java, such as {@code Attack.Play}.
 *   <li>A {@link JsonForm} is its form.
 * </ul>
 */
public final class Json {
    /** The deepest nesting that any reader accepts. */
    public static final int MAX_DEPTH = 32;

    private Json() {}

    /** Writes a value as a tree, whose {@code toString()} is its JSON text. */
    public static JsonNode tree(@Nullable Object value) {
        return TreeWriter.write(value);
    }

    /**
     * Returns the number of values in the {@link #tree} of a value, without building it. Every 16 characters of a
     * text count as one more. Counting stops at some number above the most.
     */
    public static long size(@Nullable Object value, int most) {
        return TreeSize.of(value, most);
    }

    /** Writes a move or an event's fact as an object with its name as {@code "type"}. */
    public static JsonNode tagged(Object value) {
        return TreeWriter.tagged(value);
    }

    /** Reads a value from a tree, or throws a {@link BadInputException} that names the key at fault. */
    public static <T> T read(JsonNode tree, Class<T> type) {
        return type.cast(TreeReader.read(tree, TreeReader.type(type)));
    }

    /** Reads what {@link #tagged} wrote. */
    public static <T> T readTagged(JsonNode tree, Class<T> type) {
        return type.cast(TreeReader.tagged(tree, TreeReader.type(type)));
    }

    /** Parses one JSON value, or throws a {@link BadInputException} that names the line and column. */
    public static JsonNode parse(String text) {
        try {
            JsonNode tree = Parser.MAPPER.readTree(text);
            if (tree.isMissingNode()) {
                throw new BadInputException("expected JSON, but there is nothing");
            }
            return tree;
        } catch (StreamConstraintsException e) {
            throw new BadInputException(
                    "the JSON is nested more than " + MAX_DEPTH + " deep, or a value is too long", e);
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            throw new BadInputException(
                    "not valid JSON"
                            + (at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr()),
                    e);
        }
    }

    /** Loaded on first use, since a mapper is slow to start. */
    private static final class Parser {
        static final ObjectMapper MAPPER = new ObjectMapper(JsonFactory.builder()
                        .streamReadConstraints(StreamReadConstraints.builder()
                                .maxNestingDepth(MAX_DEPTH)
                                .build())
                        .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                        .build())
                .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

        private Parser() {}
    }
}
