package dev.cellwar.testkit;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.cellwar.core.Match;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Names the parts of a state by their paths in its JSON. A list with an item for each seat keeps its
 * indexes, as in {@code /hands/1}; the items of any other are all {@code *}.
 */
final class StateParts {
    private static final String ANY_ITEM = "/*";

    private final int seats;

    StateParts(int seats) {
        this.seats = seats;
    }

    static JsonNode stateOf(Match<?, ?> match) {
        return match.canonicalJson().path("state");
    }

    Set<String> of(JsonNode state) {
        return differing(state, MissingNode.getInstance());
    }

    Set<String> differing(JsonNode one, JsonNode other) {
        Set<String> paths = new TreeSet<>();
        compare("", one, other, true, paths);
        return paths;
    }

    /** Returns the whole path, with every index, of each value that differs. */
    static Set<String> places(JsonNode one, JsonNode other) {
        Map<String, JsonNode> first = leaves(one);
        Map<String, JsonNode> second = leaves(other);
        Set<String> places = new TreeSet<>(first.keySet());
        places.addAll(second.keySet());
        places.removeIf(place -> Objects.equals(first.get(place), second.get(place)));
        return places;
    }

    /** Adds up the numbers that have the same last index or key, such as each hand's count of one rank. */
    static Map<String, Double> totalsByKey(JsonNode state) {
        Map<String, Double> totals = new TreeMap<>();
        leaves(state)
                .forEach((place, value) ->
                        totals.merge(place.substring(place.lastIndexOf('/') + 1), value.doubleValue(), Double::sum));
        return totals;
    }

    private static Map<String, JsonNode> leaves(JsonNode state) {
        Map<String, JsonNode> leaves = new TreeMap<>();
        collect("", state, leaves);
        return leaves;
    }

    private static void collect(String path, JsonNode node, Map<String, JsonNode> leaves) {
        if (node.isValueNode()) {
            leaves.put(path, node);
        }
        node.fieldNames().forEachRemaining(key -> collect(path + "/" + key, node.get(key), leaves));
        for (int i = 0; node.isArray() && i < node.size(); i++) {
            collect(path + "/" + i, node.get(i), leaves);
        }
    }

    private void compare(String path, JsonNode one, JsonNode other, boolean mayBeBySeat, Set<String> paths) {
        if (one.equals(other)) {
            return;
        }
        if (one.isEmpty() && other.isEmpty()) {
            paths.add(path);
        }
        Set<String> keys = new TreeSet<>();
        one.fieldNames().forEachRemaining(keys::add);
        other.fieldNames().forEachRemaining(keys::add);
        keys.forEach(key -> compare(path + "/" + key, one.path(key), other.path(key), mayBeBySeat, paths));
        int items = Math.max(one.isArray() ? one.size() : 0, other.isArray() ? other.size() : 0);
        for (int i = 0; i < items; i++) {
            compare(
                    path + (mayBeBySeat && items == seats ? "/" + i : ANY_ITEM),
                    one.path(i),
                    other.path(i),
                    false,
                    paths);
        }
    }

    /** Returns whether a part, or the list that it is in, overlaps one of some others. */
    static boolean overlaps(String path, Set<String> others) {
        int list = path.indexOf(ANY_ITEM);
        String whole = list < 0 ? path : path.substring(0, list);
        return others.stream().anyMatch(other -> {
            int otherList = other.indexOf(ANY_ITEM);
            return isWithin(other, whole) || isWithin(whole, otherList < 0 ? other : other.substring(0, otherList));
        });
    }

    static boolean isWithin(String path, String outer) {
        return path.equals(outer) || path.startsWith(outer + "/");
    }

    /** Returns every value in a state, sorted, which a shuffle leaves as they are. */
    static List<String> values(JsonNode state) {
        List<String> values = new ArrayList<>();
        collect(state, values);
        Collections.sort(values);
        return values;
    }

    private static void collect(JsonNode node, List<String> values) {
        if (node.isValueNode()) {
            values.add(node.asText());
        }
        node.forEach(child -> collect(child, values));
    }
}
