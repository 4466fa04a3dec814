package dev.cellwar.core.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.DecimalNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.cellwar.core.BadInputException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Numbers, truth values and text, to JSON and back, with nothing rounded or wrapped. */
final class Scalars {
    /** Bounded, since arithmetic on a number such as 1e999999999 never ends. */
    static final Pattern DECIMAL =
            Pattern.compile("[+-]?(?=\\.?[0-9])[0-9]{0,900}(\\.[0-9]{0,900})?([eE][+-]?[0-9]{1,3})?");

    static final Pattern WHOLE = Pattern.compile("[+-]?[0-9]{1,900}");

    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

    private static final Map<Class<?>, Class<?>> BOXES = Map.of(
            boolean.class, Boolean.class,
            char.class, Character.class,
            byte.class, Byte.class,
            short.class, Short.class,
            int.class, Integer.class,
            long.class, Long.class,
            float.class, Float.class,
            double.class, Double.class);

    private record Kind(String wanted, Predicate<JsonNode> fits, Function<JsonNode, Object> value) {}

    private static final Map<Class<?>, Kind> KINDS = Map.ofEntries(
            kind(Byte.class, "a whole number of 8 bits", whole(Byte.SIZE), node -> (byte) node.intValue()),
            kind(Short.class, "a whole number of 16 bits", whole(Short.SIZE), JsonNode::shortValue),
            kind(Integer.class, "a whole number of 32 bits", whole(Integer.SIZE), JsonNode::intValue),
            kind(Long.class, "a whole number", whole(Long.SIZE), JsonNode::longValue),
            kind(Float.class, "a number", JsonNode::isNumber, JsonNode::floatValue),
            kind(Double.class, "a number", JsonNode::isNumber, JsonNode::doubleValue),
            // A replay holds these as text where its encodings have no such number.
            kind(BigInteger.class, "a whole number", matching(WHOLE), node -> new BigInteger(node.asText())),
            kind(BigDecimal.class, "a number", matching(DECIMAL), node -> new BigDecimal(node.asText())),
            kind(Boolean.class, "true or false", JsonNode::isBoolean, JsonNode::booleanValue),
            kind(String.class, "text", JsonNode::isTextual, JsonNode::textValue),
            kind(
                    Character.class,
                    "one character",
                    node -> node.isTextual() && node.textValue().length() == 1,
                    node -> node.textValue().charAt(0)));

    private Scalars() {}

    private static Map.Entry<Class<?>, Kind> kind(
            Class<?> type, String wanted, Predicate<JsonNode> fits, Function<JsonNode, Object> value) {
        return Map.entry(type, new Kind(wanted, fits, value));
    }

    private static Predicate<JsonNode> whole(int bits) {
        return node -> node.isIntegralNumber() && node.bigIntegerValue().bitLength() < bits;
    }

    private static Predicate<JsonNode> matching(Pattern number) {
        return node -> node.isValueNode() && number.matcher(node.asText()).matches();
    }

    static Class<?> boxed(Class<?> type) {
        return BOXES.getOrDefault(type, type);
    }

    static boolean includes(Class<?> type) {
        return KINDS.containsKey(boxed(type));
    }

    static Object read(JsonNode node, Class<?> type) {
        Kind kind = Objects.requireNonNull(KINDS.get(boxed(type)));
        return kind.value.apply(expect(node, kind.fits.test(node), kind.wanted));
    }

    /** Picks the node that the parser would, so that a written tree equals a parsed one. */
    @SuppressWarnings("BigDecimalEquals") // 2.50 must not become 2.5.
    static JsonNode write(Number number) {
        if (number instanceof BigDecimal decimal) {
            double near = decimal.doubleValue();
            if (decimal.scale() == 0) {
                return write(decimal.toBigInteger());
            }
            return Double.isFinite(near) && BigDecimal.valueOf(near).equals(decimal)
                    ? NODES.numberNode(near)
                    : DecimalNode.valueOf(decimal);
        }
        if (number instanceof BigInteger whole && whole.bitLength() >= Long.SIZE) {
            return NODES.numberNode(whole);
        }
        long whole = number.longValue();
        if (number instanceof Double || number instanceof Float || (double) whole != number.doubleValue()) {
            return NODES.numberNode(number.doubleValue());
        }
        return whole == (int) whole ? NODES.numberNode((int) whole) : NODES.numberNode(whole);
    }

    static JsonNode expect(JsonNode node, boolean fits, String wanted) {
        if (!fits) {
            String found = node.isMissingNode()
                    ? "it is missing"
                    : "found " + BadInputException.quote(node.isTextual() ? node.textValue() : node.toString());
            throw new BadInputException("expected " + wanted + ", but " + found);
        }
        return node;
    }
}
