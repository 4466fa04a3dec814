package dev.cellwar.core.json;

import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** Turns what a person typed for an option into JSON of the option's type. */
final class TypedValues {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

    private TypedValues() {}

    static JsonNode parse(String text, JavaType type) {
        Class<?> raw = Scalars.boxed(type.getRawClass());
        String word = text.toLowerCase(Locale.ROOT);
        boolean hasItems = type.isCollectionLikeType() || type.isArrayType();
        if (raw == String.class || (raw == Character.class && text.length() == 1) || isConstant(text, raw)) {
            return NODES.textNode(text);
        } else if (text.startsWith("[") || text.startsWith("{") || text.startsWith("\"")) {
            return Json.parse(text);
        } else if (word.isEmpty() || word.equals("none") || word.equals("null")) {
            return hasItems ? NODES.arrayNode() : type.isMapLikeType() ? NODES.objectNode() : NODES.nullNode();
        } else if (raw == Optional.class) {
            return parse(text, TreeReader.itemType(type));
        } else if (JsonForm.class.isAssignableFrom(raw)) {
            return parse(text, TreeReader.formType(type));
        } else if (hasItems) {
            ArrayNode items = NODES.arrayNode();
            for (String item : text.split("\\s*,\\s*|\\s+", 0)) {
                items.add(parse(item, TreeReader.itemType(type)));
            }
            return items;
        } else if (raw == Boolean.class && word.matches("true|yes|on|false|no|off")) {
            return NODES.booleanNode(word.matches("true|yes|on"));
        }
        return number(text, raw);
    }

    /** A constant may be called NONE. */
    private static boolean isConstant(String text, Class<?> type) {
        return type.isEnum()
                && !JsonForm.class.isAssignableFrom(type)
                && Arrays.stream(type.getEnumConstants())
                        .anyMatch(constant -> ((Enum<?>) constant).name().equalsIgnoreCase(text));
    }

    private static JsonNode number(String text, Class<?> type) {
        if (Scalars.WHOLE.matcher(text).matches()) {
            return NODES.numberNode(new BigInteger(text));
        }
        // A comma is a decimal one, unless it could as well part the thousands.
        String pointed = text.matches("[+-]?[1-9][0-9]{0,2},[0-9]{3}") ? text : text.replace(',', '.');
        if (Scalars.DECIMAL.matcher(pointed).matches()) {
            if (type == BigDecimal.class) {
                return NODES.textNode(pointed);
            }
            double value = Double.parseDouble(pointed);
            if ((type == Double.class && Double.isFinite(value))
                    || (type == Float.class && Float.isFinite((float) value))) {
                return NODES.numberNode(value);
            }
        }
        return NODES.textNode(text);
    }
}
