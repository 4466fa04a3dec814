package dev.cellwar.core.json;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.PluginException;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A record class as JSON sees it: its keys, and how to take it apart and build it. */
final class Shape {
    record Field(String key, RecordComponent component, Method accessor) {
        @Nullable
        Object of(Object record) {
            return call(() -> accessor.invoke(record));
        }
    }

    interface Reflective {
        Object call() throws ReflectiveOperationException;
    }

    private static final ClassValue<Shape> SHAPES = new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
            return new Shape(type);
        }
    };

    final Class<?> type;
    final boolean isVariant;
    final List<Field> fields;
    final List<String> keys;
    final boolean hasOwnType;

    private Shape(Class<?> type) {
        if (!type.isRecord()) {
            throw new PluginException(
                    type.getName()
                            + " has no JSON form: make it a record, an enum or a JsonForm, and declare a collection as a List, a Set or a Map");
        }
        this.type = type;
        isVariant = Arrays.stream(type.getInterfaces()).anyMatch(Class::isSealed);
        fields = Arrays.stream(type.getRecordComponents())
                .map(part -> new Field(snakeCase(part.getName()), part, opened(part.getAccessor())))
                .toList();
        keys = fields.stream().map(Field::key).distinct().toList();
        if (keys.size() < fields.size()) {
            throw new PluginException(type.getName() + " has two components whose names are the same in snake_case");
        }
        hasOwnType = keys.contains(TreeWriter.TYPE);
    }

    static Shape of(Class<?> type) {
        return SHAPES.get(type);
    }

    Object build(@Nullable Object[] values) {
        Class<?>[] types =
                fields.stream().map(field -> field.component().getType()).toArray(Class<?>[]::new);
        return call(() -> opened(type.getDeclaredConstructor(types)).newInstance(values));
    }

    static String snakeCase(String name) {
        return name.replaceAll("([a-z0-9])([A-Z])", "$1_$2").toLowerCase(Locale.ROOT);
    }

    static <T extends AccessibleObject> T opened(T member) {
        // Where this fails, public members of exported packages still work.
        member.trySetAccessible();
        return member;
    }

    /** Runs an author's code. Its complaint about an argument is bad input; anything else is its fault. */
    static Object call(Reflective code) {
        try {
            return code.call();
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof IllegalArgumentException bad) {
                throw new BadInputException(String.valueOf(bad.getMessage()), bad);
            }
            throw new PluginException("a value's JSON form", e.getTargetException());
        } catch (ReflectiveOperationException e) {
            throw new PluginException("reaching a record (is its package open to dev.cellwar.core?)", e);
        }
    }
}
