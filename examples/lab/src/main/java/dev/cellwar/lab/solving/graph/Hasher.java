package dev.cellwar.lab.solving.graph;

import com.carrotsearch.hppc.BitMixer;
import dev.cellwar.core.Chance;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.json.JsonForm;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import org.jspecify.annotations.Nullable;

/**
 * Takes the fingerprints of states, views, moves and events. It goes by contents, since a record's own {@code equals}
 * compares arrays by identity and a world has none. One thread uses it at a time.
 */
public final class Hasher {
    private enum Kind {
        NULL,
        WHOLE,
        DECIMAL,
        TEXT,
        FLAG,
        CONSTANT,
        OPTIONAL,
        LIST,
        SET,
        MAP,
        ARRAY,
        RECORD,
        FORM,
        JSON,
        OTHER
    }

    private record Layout(Kind kind, long tag, List<Field> fields) {}

    private static final ClassValue<Layout> LAYOUTS = new ClassValue<>() {
        @Override
        protected Layout computeValue(Class<?> type) {
            Kind kind = kindOf(type);
            boolean isNamed = kind == Kind.RECORD || kind == Kind.CONSTANT || kind == Kind.FORM;
            long tag = isNamed ? type.getName().chars().asLongStream().reduce(0, Hasher::combine) : kind.ordinal();
            return new Layout(kind, tag, kind == Kind.RECORD ? fieldsOf(type) : List.of());
        }
    };

    /** Numbers the values that can only be compared by their own {@code equals}. */
    private final ConcurrentMap<Object, Long> others;

    private long high;
    private long low;
    private long words;

    public Hasher() {
        this(new ConcurrentHashMap<>());
    }

    private Hasher(ConcurrentMap<Object, Long> others) {
        this.others = others;
    }

    /** Returns a hasher for another thread, which gives the same fingerprints. */
    public Hasher sibling() {
        return new Hasher(others);
    }

    /** Returns a hash of two numbers in order. */
    public static long combine(long first, long second) {
        return Chance.derive(first, second);
    }

    public Fingerprint fingerprint(@Nullable Object value) {
        high = 0;
        low = 0;
        add(value);
        return new Fingerprint(high, low);
    }

    /** Returns half of a fingerprint. */
    public long hash(@Nullable Object value) {
        return fingerprint(value).high();
    }

    /** Returns how much has been hashed since the last call, as a measure of work. */
    long takeWords() {
        long taken = words;
        words = 0;
        return taken;
    }

    private void addWord(long word) {
        words++;
        high = BitMixer.mix64(high + word + 0x9E3779B97F4A7C15L);
        low = BitMixer.mix64(Long.rotateLeft(low, 23) ^ (word * 0xD1B54A32D192ED03L + 1));
    }

    private void add(@Nullable Object value) {
        if (value == null) {
            addWord(Kind.NULL.ordinal());
        } else if (value instanceof Integer number) {
            addWord((long) number << Integer.SIZE | Kind.WHOLE.ordinal());
        } else {
            Layout layout = LAYOUTS.get(value.getClass());
            addWord(layout.tag + (value instanceof Enum<?> constant ? constant.ordinal() : 0));
            addContents(value, layout);
        }
    }

    private void addContents(Object value, Layout layout) {
        switch (layout.kind) {
            case NULL, CONSTANT -> {}
            case WHOLE -> addWord(((Number) value).longValue());
            case DECIMAL -> addWord(Double.doubleToLongBits(((Number) value).doubleValue()));
            case TEXT -> addText(value.toString());
            case FLAG -> addWord((Boolean) value ? 1 : 0);
            case OPTIONAL -> add(((Optional<?>) value).orElse(null));
            case LIST -> {
                addWord(((Collection<?>) value).size());
                ((Collection<?>) value).forEach(this::add);
            }
            case SET -> addInAnyOrder((Set<?>) value);
            case MAP ->
                addInAnyOrder(((Map<?, ?>) value)
                        .entrySet().stream()
                                .map(entry -> Arrays.asList(entry.getKey(), entry.getValue()))
                                .toList());
            case ARRAY -> addArray(value);
            case RECORD -> addFields(value, layout.fields);
            case FORM -> add(((JsonForm<?>) value).jsonForm());
            case JSON -> addText(Json.tree(value).toString());
            case OTHER -> {
                synchronized (others) {
                    addWord(others.computeIfAbsent(value, unseen -> (long) others.size()));
                }
            }
        }
    }

    private void addText(String text) {
        addWord(text.length());
        for (int start = 0; start < text.length(); start += 4) {
            long word = 0;
            for (int at = start; at < Math.min(start + 4, text.length()); at++) {
                word = word << Character.SIZE | text.charAt(at);
            }
            addWord(word);
        }
    }

    private void addArray(Object array) {
        int length = Array.getLength(array);
        addWord(length);
        if (array instanceof int[] numbers) {
            for (int number : numbers) {
                addWord(number);
            }
        } else {
            for (int index = 0; index < length; index++) {
                add(Array.get(array, index));
            }
        }
    }

    private void addFields(Object record, List<Field> fields) {
        try {
            for (int index = 0; index < fields.size(); index++) {
                add(fields.get(index).get(record));
            }
        } catch (IllegalAccessException e) {
            throw new IllegalStateException("the fields were opened", e);
        }
    }

    private void addInAnyOrder(Collection<?> items) {
        Fingerprint before = new Fingerprint(high, low);
        long highs = 0;
        long lows = 0;
        for (Object item : items) {
            Fingerprint each = fingerprint(item);
            highs += each.high();
            lows += each.low();
        }
        high = before.high();
        low = before.low();
        addWord(highs);
        addWord(lows);
    }

    private static Kind kindOf(Class<?> type) {
        boolean hasForm = JsonForm.class.isAssignableFrom(type);
        if (Enum.class.isAssignableFrom(type)) {
            return Kind.CONSTANT;
        } else if (type.isRecord()) {
            // A record with a form of its own may keep a cache, which its form leaves out.
            boolean isReadable = fieldsOf(type).stream()
                    .allMatch(field -> field.trySetAccessible() && (!hasForm || isPlain(field.getType())));
            return isReadable ? Kind.RECORD : hasForm ? Kind.FORM : Kind.JSON;
        } else if (hasForm) {
            return Kind.FORM;
        } else if (type == Long.class || type == Short.class || type == Byte.class) {
            return Kind.WHOLE;
        } else if (type == Double.class || type == Float.class) {
            return Kind.DECIMAL;
        } else if (type == String.class || type == Character.class) {
            return Kind.TEXT;
        } else if (type == Boolean.class) {
            return Kind.FLAG;
        } else if (type == Optional.class) {
            return Kind.OPTIONAL;
        } else if (Collection.class.isAssignableFrom(type)) {
            return Set.class.isAssignableFrom(type) ? Kind.SET : Kind.LIST;
        } else if (Map.class.isAssignableFrom(type)) {
            return Kind.MAP;
        } else if (type.isArray()) {
            return Kind.ARRAY;
        }
        // What has neither contents nor equality gets the core's error, which says what to make it.
        return hasOwnEquals(type) ? Kind.OTHER : Kind.JSON;
    }

    private static boolean isPlain(Class<?> type) {
        return type.isPrimitive() || type.isEnum() || type == String.class;
    }

    private static List<Field> fieldsOf(Class<?> type) {
        List<Field> fields = Arrays.stream(type.getDeclaredFields())
                .filter(field -> !Modifier.isStatic(field.getModifiers()))
                .toList();
        fields.forEach(Field::trySetAccessible);
        return fields;
    }

    private static boolean hasOwnEquals(Class<?> type) {
        return Arrays.stream(type.getMethods())
                .anyMatch(method -> method.getName().equals("equals") && method.getDeclaringClass() != Object.class);
    }
}
