package dev.cellwar.testkit;

import dev.cellwar.core.json.Json;
import dev.cellwar.core.json.JsonForm;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.Spliterator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Compares two values as a Java bot could. That is more than their JSON shows: a record's class, the
 * order of an ordered set, and whatever a {@link JsonForm} leaves out.
 */
final class JavaDifference {
    /** Accessors may lead round in a circle. */
    private static final int DEEPEST_ACCESSOR = 2;

    private static final ClassValue<List<Method>> ACCESSORS = new ClassValue<>() {
        @Override
        protected List<Method> computeValue(Class<?> type) {
            List<Method> all = type.isRecord()
                    ? Arrays.stream(type.getRecordComponents())
                            .map(RecordComponent::getAccessor)
                            .toList()
                    : Arrays.stream(type.getMethods())
                            .filter(JavaDifference::isAccessor)
                            .sorted(Comparator.comparing(Method::getName))
                            .toList();
            all.forEach(Method::trySetAccessible);
            return all;
        }
    };

    private final boolean seesHashOrder;

    private JavaDifference(boolean seesHashOrder) {
        this.seesHashOrder = seesHashOrder;
    }

    /** Returns whether even their hashed sets and maps give their items in the same order. */
    static boolean isSameInEveryOrder(@Nullable Object one, @Nullable Object other) {
        return new JavaDifference(true).find(one, other, 0) == null;
    }

    static boolean isSame(@Nullable Object one, @Nullable Object other) {
        return find(one, other) == null;
    }

    /** Returns the path to the first place where they differ, or null. */
    static @Nullable String find(@Nullable Object one, @Nullable Object other) {
        return new JavaDifference(false).find(one, other, 0);
    }

    private @Nullable String find(@Nullable Object one, @Nullable Object other, int depth) {
        if (one == other) {
            return null;
        } else if (one == null || other == null || one instanceof Enum) {
            return "";
        } else if (one instanceof JsonForm) {
            return one.getClass() == other.getClass() ? inAccessors(one, other, depth) : "";
        } else if (one instanceof Optional<?> optional && other instanceof Optional<?> second) {
            return find(optional.orElse(null), second.orElse(null), depth);
        } else if (one instanceof Map<?, ?> map && other instanceof Map<?, ?> second) {
            return inItems(map.entrySet(), second.entrySet(), depth);
        } else if (one instanceof Map.Entry<?, ?> entry && other instanceof Map.Entry<?, ?> second) {
            String inKey = find(entry.getKey(), second.getKey(), depth);
            return inKey != null ? inKey : find(entry.getValue(), second.getValue(), depth);
        } else if (one instanceof Collection<?> items && other instanceof Collection<?> second) {
            return inItems(items, second, depth);
        } else if (one instanceof String
                || one instanceof Number
                || one instanceof Boolean
                || one instanceof Character) {
            return one.equals(other) ? null : "";
        } else if (one.getClass().isArray() && other.getClass().isArray()) {
            return inItems(itemsOf(one), itemsOf(other), depth);
        } else if (one instanceof Record) {
            return one.getClass() == other.getClass() ? inAccessors(one, other, depth) : "";
        }
        // Of other things, such as a stream or a function, only their own word can be taken.
        return one.equals(other) || !hasOwnEquals(one.getClass()) ? null : "";
    }

    private @Nullable String inItems(Collection<?> one, Collection<?> other, int depth) {
        if (one.size() != other.size()) {
            return "";
        }
        // A hashed set's order is an accident, so it is left out.
        boolean isOrdered = seesHashOrder
                || !(one instanceof Set)
                || (one.spliterator().hasCharacteristics(Spliterator.ORDERED)
                        && other.spliterator().hasCharacteristics(Spliterator.ORDERED));
        Iterator<?> first = (isOrdered ? one : sorted(one)).iterator();
        Iterator<?> second = (isOrdered ? other : sorted(other)).iterator();
        for (int index = 0; first.hasNext(); index++) {
            String path = find(first.next(), second.next(), depth);
            if (path != null) {
                return "/" + index + path;
            }
        }
        return null;
    }

    private static List<?> sorted(Collection<?> items) {
        record Keyed(String key, Object item) {}
        return items.stream()
                .map(item -> new Keyed(sortKey(item instanceof Map.Entry<?, ?> entry ? entry.getKey() : item), item))
                .sorted(Comparator.comparing(Keyed::key))
                .map(Keyed::item)
                .toList();
    }

    private static String sortKey(Object item) {
        try {
            return Json.tree(item).toString();
        } catch (RuntimeException noJson) {
            return String.valueOf(item);
        }
    }

    private static List<?> itemsOf(Object array) {
        return IntStream.range(0, Array.getLength(array))
                .mapToObj(index -> Array.get(array, index))
                .toList();
    }

    private @Nullable String inAccessors(Object one, Object other, int depth) {
        if (!(one instanceof Record) && depth >= DEEPEST_ACCESSOR) {
            return Json.tree(one).equals(Json.tree(other)) ? null : "";
        }
        for (Method accessor : ACCESSORS.get(one.getClass())) {
            String path = find(call(accessor, one), call(accessor, other), one instanceof Record ? depth : depth + 1);
            if (path != null) {
                return "/" + accessor.getName() + path;
            }
        }
        // A record's form may say more of a component than this walk can see in it.
        return one instanceof Record && one instanceof JsonForm<?> form
                ? find(form.jsonForm(), ((JsonForm<?>) other).jsonForm(), depth)
                : null;
    }

    private static boolean isAccessor(Method method) {
        return method.getParameterCount() == 0
                && method.getReturnType() != void.class
                && !Modifier.isStatic(method.getModifiers())
                && !method.isBridge()
                && !method.getName().equals("hashCode")
                && method.getDeclaringClass() != Object.class;
    }

    /** An accessor may refuse, as one for an unknown card would. */
    private static @Nullable Object call(Method accessor, Object value) {
        try {
            return accessor.invoke(value);
        } catch (ReflectiveOperationException e) {
            return e.getCause() == null ? "" : e.getCause().getClass().getName();
        }
    }

    private static boolean hasOwnEquals(Class<?> type) {
        try {
            return type.getMethod("equals", Object.class).getDeclaringClass() != Object.class;
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException(e);
        }
    }
}
