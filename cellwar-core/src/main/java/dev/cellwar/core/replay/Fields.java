package dev.cellwar.core.replay;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Moves;
import dev.cellwar.core.json.Json;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;

/** One record of a replay, named or compact, read in bounded memory. */
final class Fields {
    /** Reads the value that the parser stands on. */
    interface Streamed {
        void read(JsonParser in) throws IOException;
    }

    private static final int MAX_VALUES = 200_000;
    private static final int MAX_TEXT = Encoding.LONGEST_TEXT + (1 << 20);
    private static final int MAX_DRAWS = 4_000_000;
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

    private final ObjectNode values = NODES.objectNode();
    private List<Integer> draws = List.of();
    private int valuesRead;
    private long textRead;

    private Fields() {}

    /** Reads the record that the parser stands on. Its {@code events}, being long, go to a reader of their own. */
    static Fields read(JsonParser in, List<String> compactKeys, Streamed events) throws IOException {
        boolean named = in.currentToken() == JsonToken.START_OBJECT;
        if (!named && in.currentToken() != JsonToken.START_ARRAY) {
            throw new BadInputException("expected a record with " + String.join(", ", compactKeys));
        }
        Fields fields = new Fields();
        for (int position = 0; !next(in).isStructEnd(); position++) {
            String key = named ? key(in) : position < compactKeys.size() ? compactKeys.get(position) : "#" + position;
            if (fields.values.has(key)) {
                throw new BadInputException("the key " + BadInputException.quote(key) + " appears twice");
            }
            if (key.equals("events") || key.equals("draws")) {
                if (in.currentToken() != JsonToken.START_ARRAY) {
                    throw new BadInputException(key + ": expected a list");
                }
                (key.equals("events") ? events : (Streamed) fields::readDraws).read(in);
                fields.values.put(key, true);
            } else {
                fields.values.set(key, fields.tree(in));
            }
        }
        return fields;
    }

    static JsonToken next(JsonParser in) throws IOException {
        JsonToken token = in.nextToken();
        if (token == null) {
            throw new BadInputException("the replay is cut short");
        }
        return token;
    }

    /** Returns the key that the parser stands on, and moves to its value. */
    private static String key(JsonParser in) throws IOException {
        if (in.currentToken() != JsonToken.FIELD_NAME) {
            throw new BadInputException("a key is not text");
        }
        String key = String.valueOf(in.currentName());
        next(in);
        return key;
    }

    private void readDraws(JsonParser in) throws IOException {
        IntStream.Builder read = IntStream.builder();
        for (int count = 1; next(in) != JsonToken.END_ARRAY; count++) {
            if (count > MAX_DRAWS
                    || in.currentToken() != JsonToken.VALUE_NUMBER_INT
                    || in.getBigIntegerValue().bitLength() > 31) {
                throw new BadInputException("draws: expected at most " + MAX_DRAWS + " whole numbers of 32 bits");
            }
            read.add(in.getIntValue());
        }
        int[] all = read.build().toArray();
        draws = Moves.lazy(all.length, i -> all[i]);
    }

    private JsonNode tree(JsonParser in) throws IOException {
        if (++valuesRead > MAX_VALUES) {
            throw new BadInputException("a record holds more than the limit of " + MAX_VALUES + " values");
        }
        return switch (in.currentToken()) {
            case START_OBJECT -> {
                ObjectNode object = NODES.objectNode();
                while (next(in) != JsonToken.END_OBJECT) {
                    object.set(counted(key(in)), tree(in));
                }
                yield object;
            }
            case START_ARRAY -> {
                ArrayNode array = NODES.arrayNode();
                while (next(in) != JsonToken.END_ARRAY) {
                    array.add(tree(in));
                }
                yield array;
            }
            case VALUE_STRING -> NODES.textNode(counted(in.getText()));
            case VALUE_NUMBER_INT -> NODES.numberNode(in.getBigIntegerValue());
            case VALUE_NUMBER_FLOAT -> NODES.numberNode(in.getDoubleValue());
            case VALUE_TRUE, VALUE_FALSE -> NODES.booleanNode(in.currentToken() == JsonToken.VALUE_TRUE);
            default -> NODES.nullNode();
        };
    }

    private String counted(String text) {
        textRead += text.length();
        if (textRead > MAX_TEXT) {
            throw new BadInputException("a record holds more than the limit of " + (MAX_TEXT >> 20) + " MiB of text");
        }
        return text;
    }

    boolean has(String key) {
        return values.hasNonNull(key);
    }

    JsonNode tree(String key) {
        return values.path(key);
    }

    List<Integer> draws() {
        return draws;
    }

    <T> T get(String key, Class<T> type) {
        try {
            return Json.read(values.path(key), type);
        } catch (BadInputException e) {
            throw e.at(key);
        }
    }

    <T> T get(String key, Class<T> type, T whenAbsent) {
        return has(key) ? get(key, type) : whenAbsent;
    }
}
