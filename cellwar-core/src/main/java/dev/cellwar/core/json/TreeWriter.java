package dev.cellwar.core.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cellwar.core.PluginException;
import java.lang.reflect.Array;
import java.util.Collection;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns values into JSON trees, as {@link Json} describes. Equal values give equal text. */
final class TreeWriter {
    static final String TYPE = "type";
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

    private TreeWriter() {}

    static JsonNode write(@Nullable Object value) {
        if (value == null) {
            return NODES.nullNode();
        } else if (value instanceof JsonForm<?> form) {
            return write(form.jsonForm());
        } else if (value instanceof String text) {
            return NODES.textNode(text);
        } else if (value instanceof Character letter) {
            return NODES.textNode(letter.toString());
        } else if (value instanceof Number number) {
            return Scalars.write(number);
        } else if (value instanceof Boolean flag) {
            return NODES.booleanNode(flag);
        } else if (value instanceof JsonNode tree) {
            return tree;
        } else if (value instanceof Enum<?> constant) {
            return NODES.textNode(Variants.tagOf(constant));
        } else if (value instanceof Optional<?> optional) {
            return write(optional.orElse(null));
        } else if (value instanceof Collection<?> items) {
            return array(items);
        } else if (value instanceof Map<?, ?> map) {
            return object(map);
        } else if (value.getClass().isArray()) {
            return array(IntStream.range(0, Array.getLength(value))
                    .mapToObj(i -> Array.get(value, i))
                    .toList());
        }
        return record(value, Shape.of(value.getClass()).isVariant);
    }

    static JsonNode tagged(Object value) {
        return value instanceof Enum<?> constant
                ? NODES.objectNode().put(TYPE, Variants.tagOf(constant))
                : record(value, true);
    }

    /** Returns a value as a map's key: its text, or its JSON if it is not text. */
    static String key(@Nullable Object value) {
        JsonNode tree = write(value);
        return tree.isContainerNode() ? tree.toString() : tree.asText();
    }

    private static JsonNode array(Collection<?> items) {
        ArrayNode array = NODES.arrayNode(items.size());
        if (items instanceof Set) {
            // A set's own order may differ from run to run.
            items.stream()
                    .map(TreeWriter::write)
                    .sorted(Comparator.comparing(JsonNode::toString))
                    .forEach(array::add);
        } else {
            items.forEach(item -> array.add(write(item)));
        }
        return array;
    }

    private static JsonNode object(Map<?, ?> map) {
        Map<String, JsonNode> sorted = new TreeMap<>();
        map.forEach((key, item) -> {
            if (sorted.put(key(key), write(item)) != null) {
                throw new PluginException("two keys of one map have the same JSON, " + key(key));
            }
        });
        return NODES.objectNode().setAll(sorted);
    }

    static ObjectNode record(Object value, boolean withType) {
        Shape shape = Shape.of(value.getClass());
        ObjectNode object = NODES.objectNode();
        if (withType) {
            if (shape.hasOwnType) {
                throw new PluginException(
                        shape.type.getName() + " has a component named type, which JSON needs for its name");
            }
            object.put(TYPE, Variants.tagOf(value));
        }
        for (Shape.Field field : shape.fields) {
            object.set(field.key(), write(field.of(value)));
        }
        return object;
    }
}
