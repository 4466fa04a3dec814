package shim.com.fasterxml.jackson.databind;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;

/** Builds trees from Jackson's own parser, without data binding. That is all that the core asks of a mapper. */
public final class ObjectMapper {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

    private final JsonFactory factory;
    private boolean failsOnTrailingTokens;

    public ObjectMapper(JsonFactory factory) {
        this.factory = factory;
    }

    public ObjectMapper enable(DeserializationFeature feature) {
        failsOnTrailingTokens |= feature == DeserializationFeature.FAIL_ON_TRAILING_TOKENS;
        return this;
    }

    public JsonNode readTree(String text) throws IOException {
        try (JsonParser in = factory.createParser(text)) {
            JsonNode tree = in.nextToken() == null ? NODES.missingNode() : tree(in);
            if (failsOnTrailingTokens && in.nextToken() != null) {
                throw new JsonParseException(in, "a trailing token", in.currentTokenLocation());
            }
            return tree;
        }
    }

    private static JsonNode tree(JsonParser in) throws IOException {
        return switch (in.currentToken()) {
            case START_OBJECT -> {
                ObjectNode object = NODES.objectNode();
                while (in.nextToken() != JsonToken.END_OBJECT) {
                    String key = in.currentName();
                    in.nextToken();
                    object.set(key, tree(in));
                }
                yield object;
            }
            case START_ARRAY -> {
                ArrayNode array = NODES.arrayNode();
                while (in.nextToken() != JsonToken.END_ARRAY) {
                    array.add(tree(in));
                }
                yield array;
            }
            case VALUE_STRING -> NODES.textNode(in.getText());
            case VALUE_NUMBER_INT ->
                switch (in.getNumberType()) {
                    case INT -> NODES.numberNode(in.getIntValue());
                    case LONG -> NODES.numberNode(in.getLongValue());
                    default -> NODES.numberNode(in.getBigIntegerValue());
                };
            case VALUE_NUMBER_FLOAT -> NODES.numberNode(in.getDoubleValue());
            case VALUE_NULL -> NODES.nullNode();
            default -> NODES.booleanNode(in.getBooleanValue());
        };
    }
}
