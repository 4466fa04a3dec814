package dev.cellwar.audit.files;

import static dev.cellwar.core.BadInputException.quote;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cellwar.audit.StoredGame;
import dev.cellwar.audit.text.Names;
import dev.cellwar.audit.text.Numbers;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.json.Json;
import java.io.IOException;
import java.io.Reader;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Reads a JSON report one game at a time. */
public final class JsonLoader {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Json.MAX_DEPTH)
                    .maxStringLength(Numbers.MOST_DIGITS)
                    .maxNumberLength(Numbers.MOST_DIGITS)
                    .build())
            .build();

    private final JsonParser json;
    private MemoryBudget budget = new MemoryBudget();

    private JsonLoader(JsonParser json) {
        this.json = json;
    }

    /** Hands over each game, and returns the stored summary, which is empty if there is none. */
    public static ObjectNode load(Reader text, Consumer<StoredGame> games) throws IOException {
        try (JsonParser json = FACTORY.createParser(text)) {
            JsonLoader loader = new JsonLoader(json);
            try {
                return loader.readReport(games);
            } catch (JsonProcessingException e) {
                throw loader.explain(e);
            }
        }
    }

    private BadInputException explain(JsonProcessingException e) {
        String cause = "not valid JSON";
        if (e instanceof JsonEOFException) {
            cause = "the file ends before the JSON does";
        } else if (e instanceof StreamConstraintsException) {
            cause = "a value is too long or nested too deeply";
        }
        JsonLocation at = json.currentLocation();
        JsonStreamContext context = json.getParsingContext();
        String key = context.inRoot()
                ? ""
                : ", near " + quote(context.pathAsPointer().toString());
        return new BadInputException("line " + at.getLineNr() + ", column " + at.getColumnNr() + key + ": " + cause, e);
    }

    private ObjectNode readReport(Consumer<StoredGame> games) throws IOException {
        if (json.nextToken() != JsonToken.START_OBJECT) {
            throw new BadInputException("expected a JSON object with 'summary' or 'games'");
        }
        ObjectNode summary = NODES.objectNode();
        Set<String> seen = new HashSet<>();
        for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
            boolean isNull = json.nextToken() == JsonToken.VALUE_NULL;
            if (isNull || !Set.of(SchemaVersion.KEY, "summary", "games").contains(key)) {
                json.skipChildren();
            } else if (!seen.add(key)) {
                throw new BadInputException(quote(key) + " appears twice");
            } else if (key.equals("games")) {
                readGames(games);
            } else if (key.equals("summary")) {
                summary = readObject("'summary'");
                SchemaVersion.requireKnown(summary.path(SchemaVersion.KEY));
            } else {
                budget = new MemoryBudget();
                SchemaVersion.requireKnown(readValue());
            }
        }
        if (json.nextToken() != null) {
            throw new BadInputException(
                    "line " + json.currentLocation().getLineNr() + ": text follows the report's end");
        }
        if (!seen.contains("summary") && !seen.contains("games")) {
            throw new BadInputException("it has neither 'summary' nor 'games'");
        }
        return summary;
    }

    private void readGames(Consumer<StoredGame> games) throws IOException {
        if (!json.isExpectedStartArrayToken()) {
            throw new BadInputException("'games': expected a list");
        }
        for (long item = 1; json.nextToken() != JsonToken.END_ARRAY; item++) {
            String place = "'games', item " + item;
            ObjectNode game = readObject(place);
            try {
                games.accept(game(game));
            } catch (BadInputException e) {
                throw e.at(place);
            }
        }
    }

    private static StoredGame game(ObjectNode game) {
        Map<String, String> values = new HashMap<>();
        game.properties().forEach(field -> putText(values, field.getKey(), field.getValue()));
        GameFields fields = new GameFields(values::get, Numbers.DECIMAL_POINT);
        if (game.has("player") || game.has("score") || !game.path("scores").isObject()) {
            return fields.game();
        }
        return fields.legacyGame(flatten(game, "scores", values), flatten(game, "strategies", values));
    }

    /** Adds a map's values under keys such as "scores/Ann", and returns each player's key. */
    private static Map<String, String> flatten(ObjectNode game, String map, Map<String, String> values) {
        Map<String, String> keys = new LinkedHashMap<>();
        for (Map.Entry<String, JsonNode> entry : game.path(map).properties()) {
            String key = map + "/" + entry.getKey();
            putText(values, key, entry.getValue());
            keys.put(Names.normalize(entry.getKey()), key);
        }
        return keys;
    }

    /** A null, a list or an object is no value, so a key that needs one counts as missing. */
    private static void putText(Map<String, String> values, String key, JsonNode value) {
        if (value.isValueNode() && !value.isNull()) {
            values.put(key, Names.trim(value.asText()));
        }
    }

    private ObjectNode readObject(String place) throws IOException {
        try {
            budget = new MemoryBudget();
            if (readValue() instanceof ObjectNode object) {
                return object;
            }
            throw new BadInputException("expected an object");
        } catch (BadInputException e) {
            throw e.at(place);
        }
    }

    /** Builds a tree, as a mapper would, but within a {@link MemoryBudget} and without a game's history. */
    private JsonNode readValue() throws IOException {
        budget.spend(json.getTextLength());
        return switch (json.currentToken()) {
            case START_OBJECT -> readFields();
            case START_ARRAY -> readItems();
            case VALUE_NUMBER_INT -> Numbers.node(json.getBigIntegerValue());
            case VALUE_NUMBER_FLOAT -> NODES.numberNode(json.getDoubleValue());
            case VALUE_STRING -> NODES.textNode(json.getText());
            case VALUE_TRUE, VALUE_FALSE -> NODES.booleanNode(json.getBooleanValue());
            default -> NODES.nullNode();
        };
    }

    private ObjectNode readFields() throws IOException {
        ObjectNode object = NODES.objectNode();
        for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
            budget.spend(key.length());
            if (json.nextToken() == JsonToken.START_ARRAY && key.equals("history")) {
                json.skipChildren();
            } else if (object.putIfAbsent(key, readValue()) != null) {
                throw new BadInputException(quote(key) + " appears twice");
            }
        }
        return object;
    }

    private ArrayNode readItems() throws IOException {
        ArrayNode items = NODES.arrayNode();
        while (json.nextToken() != JsonToken.END_ARRAY) {
            items.add(readValue());
        }
        return items;
    }
}
