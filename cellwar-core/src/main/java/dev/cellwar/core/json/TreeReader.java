package dev.cellwar.core.json;

import static dev.cellwar.core.BadInputException.quote;
import static dev.cellwar.core.json.Scalars.expect;

import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.type.TypeFactory;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.PluginException;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns JSON trees into values, as {@link Json} describes, and refuses anything that does not fit. */
final class TreeReader {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final TypeFactory TYPES = TypeFactory.defaultInstance();

    private TreeReader() {}

    static JavaType type(Type type) {
        return TYPES.constructType(type);
    }

    static Object read(JsonNode node, JavaType type) {
        Class<?> raw = type.getRawClass();
        if (Scalars.includes(raw)) {
            return Scalars.read(node, raw);
        } else if (raw == JsonNode.class) {
            return node;
        } else if (raw == Optional.class) {
            return isAbsent(node) ? Optional.empty() : Optional.of(read(node, itemType(type)));
        } else if (raw == List.class || raw == Collection.class) {
            return List.copyOf(items(node, type));
        } else if (raw == Set.class) {
            return set(items(node, type));
        } else if (raw.isArray()) {
            return array(items(node, type), raw.getComponentType());
        } else if (raw == Map.class) {
            return map(node, type);
        } else if (JsonForm.class.isAssignableFrom(raw)) {
            Object form = read(node, formType(type));
            return Shape.call(() -> fromJson(raw).invoke(null, form));
        } else if (raw.isEnum()) {
            return Variants.of(raw).named(expect(node, node.isTextual(), "text").textValue());
        } else if (raw.isSealed()) {
            return node.isTextual() ? variant(node.textValue(), NODES.objectNode(), type) : tagged(node, type);
        }
        Shape shape = Shape.of(raw);
        return shape.isVariant && !shape.hasOwnType && node.has(TreeWriter.TYPE)
                ? tagged(node, type)
                : record(node, type);
    }

    static Object tagged(JsonNode node, JavaType type) {
        JsonNode tag = node.path(TreeWriter.TYPE);
        if (!tag.isTextual()) {
            expect(node, false, "an object whose \"type\" is one of " + Variants.of(type.getRawClass()));
        }
        ObjectNode body = NODES.objectNode().setAll((ObjectNode) node);
        body.remove(TreeWriter.TYPE);
        return variant(tag.textValue(), body, type);
    }

    static Object variant(String name, JsonNode body, JavaType type) {
        Object variant = Variants.of(type.getRawClass()).named(name);
        return variant instanceof Class<?> record
                ? record(body, TYPES.constructSpecializedType(type, record))
                : variant;
    }

    private static List<Object> items(JsonNode node, JavaType type) {
        List<Object> items = new ArrayList<>();
        for (JsonNode item : expect(node, node.isArray(), "a list")) {
            try {
                items.add(read(item, itemType(type)));
            } catch (BadInputException e) {
                throw e.at("item " + (items.size() + 1));
            }
        }
        return items;
    }

    /** Keeps what has a natural order in it, as a TreeSet or an EnumSet had it. */
    private static Set<Object> set(List<Object> items) {
        if (items.stream().allMatch(item -> item instanceof Comparable && isSameKind(item, items.get(0)))) {
            items.sort(null);
        }
        Set<Object> set = new LinkedHashSet<>();
        for (Object item : items) {
            if (!set.add(item)) {
                throw new BadInputException(quote(TreeWriter.key(item)) + " is there twice");
            }
        }
        return Collections.unmodifiableSet(set);
    }

    private static boolean isSameKind(Object one, Object other) {
        return one instanceof Enum<?> constant
                ? constant.getDeclaringClass().isInstance(other)
                : one.getClass() == other.getClass();
    }

    private static Object array(List<Object> items, Class<?> itemType) {
        Object array = Array.newInstance(itemType, items.size());
        for (int i = 0; i < items.size(); i++) {
            Array.set(array, i, items.get(i));
        }
        return array;
    }

    private static Map<Object, Object> map(JsonNode node, JavaType type) {
        Map<Object, Object> map = new LinkedHashMap<>();
        for (Map.Entry<String, JsonNode> entry :
                expect(node, node.isObject(), "an object").properties()) {
            try {
                if (map.put(key(entry.getKey(), type.getKeyType()), read(entry.getValue(), type.getContentType()))
                        != null) {
                    throw new BadInputException("the key is there twice");
                }
            } catch (BadInputException e) {
                throw e.at(quote(entry.getKey()));
            }
        }
        return Collections.unmodifiableMap(map);
    }

    /** A key is its text, or the JSON of a value that is not text. */
    private static Object key(String text, JavaType type) {
        try {
            return read(NODES.textNode(text), type);
        } catch (BadInputException notText) {
            if (!text.matches("(?s)[-0-9\\[{].*|true|false")) {
                throw notText;
            }
            return read(Json.parse(text), type);
        }
    }

    private static Object record(JsonNode node, JavaType type) {
        Shape shape = Shape.of(type.getRawClass());
        JsonNode object = named(node, shape);
        @Nullable Object[] values = new Object[shape.fields.size()];
        for (int i = 0; i < values.length; i++) {
            Shape.Field field = shape.fields.get(i);
            values[i] = component(object.path(field.key()), field, type);
        }
        return shape.build(values);
    }

    static @Nullable Object component(JsonNode value, Shape.Field field, JavaType owner) {
        JavaType type = componentType(field, owner);
        boolean mayBeNull = type.isTypeOrSubTypeOf(Number.class)
                || (value.isNull() && (type.hasRawClass(Boolean.class) || type.hasRawClass(Character.class)));
        try {
            return mayBeNull && isAbsent(value) ? null : read(value, type);
        } catch (BadInputException e) {
            throw e.at(field.key());
        }
    }

    static JavaType componentType(Shape.Field field, JavaType owner) {
        return TYPES.resolveMemberType(field.component().getGenericType(), owner.getBindings());
    }

    /** Returns a record's values by key, whether they were given by key or by position. */
    static ObjectNode named(JsonNode node, Shape shape) {
        List<String> keys = shape.keys;
        if (node instanceof ObjectNode object) {
            object.fieldNames().forEachRemaining(key -> requireKey(key, keys));
            return object;
        }
        expect(node, node.isArray() && node.size() <= keys.size(), "an object with " + String.join(", ", keys));
        ObjectNode object = NODES.objectNode();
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

    /** Returns what a list, a set, an array or an {@code Optional} holds. */
    static JavaType itemType(JavaType type) {
        return type.isArrayType() ? type.getContentType() : type.containedTypeOrUnknown(0);
    }

    /** A generic {@code fromJson} takes the form that the declared type has. */
    static JavaType formType(JavaType type) {
        Method factory = fromJson(type.getRawClass());
        return factory.getTypeParameters().length > 0
                ? type.findSuperType(JsonForm.class).containedTypeOrUnknown(0)
                : type(factory.getGenericParameterTypes()[0]);
    }

    private static Method fromJson(Class<?> type) {
        return Arrays.stream(type.getMethods())
                .filter(method -> method.getName().equals("fromJson")
                        && method.getParameterCount() == 1
                        && Modifier.isStatic(method.getModifiers()))
                .findFirst()
                .map(Shape::opened)
                .orElseThrow(() -> new PluginException(type.getName() + " needs a public static method fromJson"));
    }

    private static boolean isAbsent(JsonNode node) {
        return node.isNull() || node.isMissingNode();
    }
}
