package dev.cellwar.presentation;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;

/**
 * Says how one JSON tree becomes another, so that a frame costs what moved and not the whole map. A change puts its
 * {@code value} at its {@code path}; one with {@code at} and {@code remove} splices the list there.
 */
final class JsonDiff {
    private final List<JsonNode> found = new ArrayList<>();
    private final ArrayNode path = JsonNodeFactory.instance.arrayNode();

    private JsonDiff() {}

    static List<JsonNode> between(JsonNode before, JsonNode after) {
        JsonDiff diff = new JsonDiff();
        diff.compare(before, after);
        return diff.found;
    }

    private void compare(JsonNode before, JsonNode after) {
        if (before.equals(after)) {
            return;
        }
        if (before.isArray() && after.isArray()) {
            compareLists(before, after);
        } else if (before.isObject() && after.isObject() && haveSameKeys(before, after)) {
            after.properties().forEach(property -> {
                path.add(property.getKey());
                compare(before.get(property.getKey()), property.getValue());
                path.remove(path.size() - 1);
            });
        } else {
            change(after);
        }
    }

    /** Finds the one run of items that came or went, as long as the others kept their order. */
    private void compareLists(JsonNode before, JsonNode after) {
        int shorter = Math.min(before.size(), after.size());
        int grown = after.size() - before.size();
        int at = shorter;
        while (grown != 0 && at > 0 && fromEnd(before, shorter - at).equals(fromEnd(after, shorter - at))) {
            at--;
        }
        for (int index = 0; index < at; index++) {
            path.add(index);
            compare(before.get(index), after.get(index));
            path.remove(path.size() - 1);
        }
        if (grown != 0) {
            ArrayNode added = path.arrayNode();
            for (int index = at; index < at + grown; index++) {
                added.add(after.get(index));
            }
            change(added).put("at", at).put("remove", Math.max(0, -grown));
        }
    }

    private ObjectNode change(JsonNode value) {
        ObjectNode change = path.objectNode();
        change.set("path", path.deepCopy());
        change.set("value", value);
        found.add(change);
        return change;
    }

    private static JsonNode fromEnd(JsonNode list, int index) {
        return list.get(list.size() - 1 - index);
    }

    private static boolean haveSameKeys(JsonNode one, JsonNode other) {
        return one.size() == other.size()
                && one.properties().stream().allMatch(property -> other.has(property.getKey()));
    }
}
