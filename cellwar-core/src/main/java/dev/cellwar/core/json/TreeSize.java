package dev.cellwar.core.json;

import com.fasterxml.jackson.databind.JsonNode;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Counts the values that {@link TreeWriter} would write. */
final class TreeSize {
    private static final int CHARACTERS_PER_VALUE = 16;

    private TreeSize() {}

    static long of(@Nullable Object value, long most) {
        if (value == null || value instanceof Number || value instanceof Boolean || value instanceof Character) {
            return 1;
        } else if (value instanceof JsonForm<?> form) {
            return of(form.jsonForm(), most);
        } else if (value instanceof Enum) {
            return 1;
        } else if (value instanceof String text) {
            return 1L + text.length() / CHARACTERS_PER_VALUE;
        } else if (value instanceof JsonNode tree) {
            return tree.isTextual() ? of(tree.textValue(), most) : ofAll(tree, most);
        } else if (value instanceof Optional<?> optional) {
            return of(optional.orElse(null), most);
        } else if (value instanceof Collection<?> items) {
            return ofAll(items, most);
        } else if (value instanceof Map<?, ?> map) {
            return ofAll(map.values(), most);
        } else if (value instanceof Object[] items) {
            return ofAll(Arrays.asList(items), most);
        } else if (value.getClass().isArray()) {
            return 1L + Array.getLength(value);
        }
        long size = 1;
        for (Shape.Field field : Shape.of(value.getClass()).fields) {
            size += size > most ? 0 : of(field.of(value), most - size);
        }
        return size;
    }

    private static long ofAll(Iterable<?> items, long most) {
        long size = 1;
        for (Object item : items) {
            if (size > most) {
                break;
            }
            size += of(item, most - size);
        }
        return size;
    }
}
