package dev.cellwar.core.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cellwar.core.BadInputException;
import java.util.Map;

/** Moves as replays store them: {@code "EndTurn"}, or {@code {"Action": {...}}} for one with fields. */
public final class StoredMoves {
    private StoredMoves() {}

    /** Writes a move, under a name that is its own in every type that it belongs to. */
    public static JsonNode write(Object move) {
        return named(move, Variants.storedName(move));
    }

    /** Writes a move, under the plainest name that is its own among a game's moves. */
    public static <M> JsonNode write(M move, Class<M> moveType) {
        return named(move, Variants.of(moveType).storedNameOf(move));
    }

    private static JsonNode named(Object move, String name) {
        ObjectNode body = (ObjectNode) TreeWriter.tagged(move);
        body.remove(TreeWriter.TYPE);
        JsonNodeFactory nodes = JsonNodeFactory.instance;
        return body.isEmpty() ? nodes.textNode(name) : nodes.objectNode().set(name, body);
    }

    /** Reads a move whose fields are given by key or by position. */
    public static <M> M read(JsonNode stored, Class<M> moveType) {
        if (stored.isTextual()) {
            return read(stored.textValue(), JsonNodeFactory.instance.objectNode(), moveType);
        }
        if (!stored.isObject() || stored.size() != 1) {
            throw new BadInputException("a move is a name, or an object with the name as its only key");
        }
        Map.Entry<String, JsonNode> only = stored.properties().iterator().next();
        return read(only.getKey(), only.getValue(), moveType);
    }

    private static <M> M read(String name, JsonNode body, Class<M> moveType) {
        return moveType.cast(TreeReader.variant(name, body, TreeReader.type(moveType)));
    }
}
