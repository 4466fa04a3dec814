package dev.cellwar.core.json;

import static dev.cellwar.core.BadInputException.quote;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.PluginException;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns JSON trees into values, as {@link Json} describes, and refuses anything that does not fit. */
final class TreeReader {
    private static final Set<Class<?>> MAY_BE_NULL = Set.of(Integer.class, Long.class, Double.class);

    private TreeReader() {}

    static Object read(JsonNode node, Type type) {
        Class<?> raw = raw(type);
        if (raw == int.class || raw == Integer.class) {
            return expect(node, node.isIntegralNumber() && node.canConvertToInt(), "a whole number of 32 bits")
                    .intValue();
        } else if (raw == long.class || raw == Long.class) {
            return expect(node, node.isIntegralNumber() && node.canConvertToLong(), "a whole number")
                    .longValue();
        } else if (raw == double.class || raw == Double.class) {
            return expect(node, node.isNumber(), "a number").doubleValue();
        } else if (raw == boolean.class || raw == Boolean.class) {
            return expect(node, node.isBoolean(), "true or false").booleanValue();
        } else if (raw == String.class) {
            return expect(node, node.isTextual(), "text").textValue();
        } else if (raw == JsonNode.class) {
            return node;
        } else if (raw == Optional.class) {
            return isAbsent(node) ? Optional.empty() : Optional.of(read(node, argument(type)));
        } else if (raw == List.class) {
            return list(node, argument(type));
        } else if (JsonForm.class.isAssignableFrom(raw)) {
            Method factory = fromJson(raw);
            Object form = read(node, factory.getGenericParameterTypes()[0]);
            return Shape.call(() -> factory.invoke(null, form));
        } else if (raw.isEnum()) {
            return variant(expect(node, node.isTextual(), "text").textValue(), raw);
        }
        return raw.isSealed() ? tagged(node, raw) : record(node, Shape.of(raw));
    }

    static Object tagged(JsonNode node, Class<?> type) {
        JsonNode tag = node.path(TreeWriter.TYPE);
        expect(
                node,
                tag.isTextual(),
                "an object whose \"type\" is one of "
                        + String.join(", ", variants(type).keySet()));
        ObjectNode body = node.deepCopy();
        body.remove(TreeWriter.TYPE);
        return variant(tag.textValue(), body, type);
    }

    static Object variant(String tag, JsonNode body, Class<?> type) {
        Object variant = variant(tag, type);
        return variant instanceof Shape shape ? record(body, shape) : variant;
    }

    private static Object variant(String tag, Class<?> type) {
        Map<String, Object> variants = variants(type);
        Object variant = variants.get(tag);
        for (Map.Entry<String, Object> candidate : variants.entrySet()) {
            // Replays write end_turn as EndTurn, and people write it in any case.
            if (variant == null && candidate.getKey().replace("_", "").equalsIgnoreCase(tag.replace("_", ""))) {
                variant = candidate.getValue();
            }
        }
        if (variant == null) {
            throw new BadInputException(quote(tag) + " is not one of " + String.join(", ", variants.keySet()));
        }
        return variant;
    }

    /** Returns the enum constants and record shapes that a type allows, by tag. */
    private static Map<String, Object> variants(Class<?> type) {
        Map<String, Object> variants = new LinkedHashMap<>();
        if (type.isEnum()) {
            for (Object constant : type.getEnumConstants()) {
                variants.put(Shape.tag((Enum<?>) constant), constant);
            }
        } else if (type.isSealed()) {
            for (Class<?> permitted : type.getPermittedSubclasses()) {
                variants.putAll(variants(permitted));
            }
        } else {
            variants.put(Shape.of(type).tag, Shape.of(type));
        }
        return variants;
    }

    private static Object list(JsonNode node, Type itemType) {
        List<Object> items = new ArrayList<>();
        for (JsonNode item : expect(node, node.isArray(), "a list")) {
            try {
                items.add(read(item, itemType));
            } catch (BadInputException e) {
                throw e.at("item " + (items.size() + 1));
            }
        }
        return List.copyOf(items);
    }

    private static Object record(JsonNode node, Shape shape) {
        JsonNode object = named(node, shape);
        @Nullable Object[] values = new Object[shape.fields.size()];
        for (int i = 0; i < values.length; i++) {
            Shape.Field field = shape.fields.get(i);
            JsonNode value = object.path(field.key());
            try {
                boolean isNull = isAbsent(value)
                        && MAY_BE_NULL.contains(field.component().getType());
                values[i] = isNull ? null : read(value, field.component().getGenericType());
            } catch (BadInputException e) {
                throw e.at(field.key());
            }
        }
        return shape.build(values);
    }

    /** Returns a record's values by key, whether they were given by key or by position. */
    static ObjectNode named(JsonNode node, Shape shape) {
        List<String> keys = shape.keys();
        if (node instanceof ObjectNode object) {
            object.fieldNames().forEachRemaining(key -> requireKey(key, keys));
            return object;
        }
        expect(node, node.isArray() && node.size() <= keys.size(), "an object with " + String.join(", ", keys));
        ObjectNode object = JsonNodeFactory.instance.objectNode();
        for (int i = 0; i < node.size(); i++) {
            object.set(keys.get(i), node.get(i));
        }
        return object;
    }

    static void requireKey(String key, List<String> keys) {
        if (!keys.contains(key)) {
            throw new BadInputException("unknown key " + quote(key)
                    + (keys.isEmpty() ? "; there are none" : "; choose from " + String.join(", ", keys)));
        }
    }

    static Method fromJson(Class<?> type) {
        return Arrays.stream(type.getMethods())
                .filter(method -> method.getName().equals("fromJson") && method.getParameterCount() == 1)
                .findFirst()
                .map(Shape::opened)
                .orElseThrow(() -> new PluginException(type.getName() + " needs a public static method fromJson"));
    }

    static Class<?> raw(Type type) {
        return (Class<?>) (type instanceof ParameterizedType generic ? generic.getRawType() : type);
    }

    static Type argument(Type type) {
        return ((ParameterizedType) type).getActualTypeArguments()[0];
    }

    private static boolean isAbsent(JsonNode node) {
        return node.isNull() || node.isMissingNode();
    }

    private static JsonNode expect(JsonNode node, boolean fits, String wanted) {
        if (!fits) {
            String found = node.isMissingNode()
                    ? "it is missing"
                    : "found " + quote(node.isTextual() ? node.textValue() : node.toString());
            throw new BadInputException("expected " + wanted + ", but " + found);
        }
        return node;
    }
}
