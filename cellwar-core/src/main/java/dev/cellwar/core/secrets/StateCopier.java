package dev.cellwar.core.secrets;

import dev.cellwar.core.PluginException;
import dev.cellwar.core.Seats;
import dev.cellwar.core.json.JsonForm;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Copies a state with each of its piles and hidden values replaced, always in one order. The rest is shared. */
record StateCopier(UnaryOperator<Pile<?>> piles, UnaryOperator<Hidden<?>> values, Set<Object> inspected) {
    StateCopier(UnaryOperator<Pile<?>> piles, UnaryOperator<Hidden<?>> values) {
        this(piles, values, Collections.newSetFromMap(new IdentityHashMap<>(0)));
    }

    private record Shape(List<Method> accessors, Constructor<?> constructor) {}

    private static final ClassValue<Shape> SHAPES = new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
            List<Method> accessors = Arrays.stream(type.getRecordComponents())
                    .map(RecordComponent::getAccessor)
                    .toList();
            try {
                Constructor<?> constructor = type.getDeclaredConstructor(
                        accessors.stream().map(Method::getReturnType).toArray(Class<?>[]::new));
                // Where this fails, public records of exported packages still work.
                constructor.trySetAccessible();
                accessors.forEach(Method::trySetAccessible);
                return new Shape(accessors, constructor);
            } catch (NoSuchMethodException e) {
                throw new IllegalStateException("every record has a canonical constructor", e);
            }
        }
    };

    /** The fields of a plain class that could hold a secret, as far as they are open to us. */
    private static final ClassValue<List<Field>> FIELDS = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            return Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                    .flatMap(owner -> Stream.of(owner.getDeclaredFields()))
                    .filter(field -> !Modifier.isStatic(field.getModifiers()) && field.trySetAccessible())
                    .toList();
        }
    };

    @SuppressWarnings({"unchecked", "NullAway"}) // A copy has its original's type, and is null only if that is.
    <S> S copy(S state) {
        return (S) copyOf(state);
    }

    private @Nullable Object copyOf(@Nullable Object value) {
        if (value == null || value instanceof Enum || value instanceof Number || value instanceof Seats) {
            return value;
        } else if (value instanceof Pile<?> pile) {
            return piles.apply(pile);
        } else if (value instanceof Hidden<?> hidden) {
            return values.apply(hidden);
        } else if (value instanceof Record) {
            return copyRecord(value);
        } else if (value instanceof Optional<?> optional) {
            List<@Nullable Object> items = changed(optional.stream().toList());
            return items == null ? value : Optional.ofNullable(items.get(0));
        } else if (value instanceof List<?> list) {
            List<@Nullable Object> items = changed(list);
            return items == null ? value : Collections.unmodifiableList(items);
        } else if (value instanceof Map<?, ?> map) {
            return copyMap(map);
        } else if (value instanceof Object[] array) {
            List<@Nullable Object> items = changed(Arrays.asList(array));
            return items == null
                    ? value
                    : items.toArray(
                            (Object[]) Array.newInstance(array.getClass().getComponentType(), 0));
        } else if (value instanceof JsonForm<?> form) {
            requireNoSecret(Collections.singleton(form.jsonForm()), value);
        } else if (value instanceof Collection<?> items) {
            requireNoSecret(items, value);
        } else if (value instanceof Map.Entry<?, ?> entry) {
            requireNoSecret(Arrays.asList(entry.getKey(), entry.getValue()), value);
        } else if (!FIELDS.get(value.getClass()).isEmpty() && inspected.add(value)) {
            requireNoSecret(fieldsOf(value), value);
        }
        return value;
    }

    private static List<@Nullable Object> fieldsOf(Object holder) {
        List<@Nullable Object> parts = new ArrayList<>();
        try {
            for (Field field : FIELDS.get(holder.getClass())) {
                parts.add(field.get(holder));
            }
        } catch (IllegalAccessException e) {
            throw new IllegalStateException("only fields that are open are listed", e);
        }
        return parts;
    }

    /** Returns copies of the items, or null if none holds a secret. */
    private @Nullable List<@Nullable Object> changed(Collection<?> items) {
        List<@Nullable Object> copies = new ArrayList<>(items.size());
        boolean isChanged = false;
        for (Object item : items) {
            Object copy = copyOf(item);
            copies.add(copy);
            isChanged |= copy != item;
        }
        return isChanged ? copies : null;
    }

    private Object copyMap(Map<?, ?> map) {
        requireNoSecret(map.keySet(), map.keySet());
        List<@Nullable Object> items = changed(map.values());
        if (items == null) {
            return map;
        }
        Map<Object, @Nullable Object> copy = new LinkedHashMap<>();
        map.keySet().forEach(key -> copy.put(key, items.get(copy.size())));
        return Collections.unmodifiableMap(copy);
    }

    private Object copyRecord(Object record) {
        Shape shape = SHAPES.get(record.getClass());
        try {
            List<@Nullable Object> parts = new ArrayList<>(shape.accessors.size());
            for (Method accessor : shape.accessors) {
                parts.add(accessor.invoke(record));
            }
            List<@Nullable Object> copies = changed(parts);
            return copies == null ? record : shape.constructor.newInstance(copies.toArray());
        } catch (InvocationTargetException e) {
            throw new PluginException("copying " + record.getClass().getName(), e.getTargetException());
        } catch (ReflectiveOperationException | IllegalArgumentException e) {
            throw new PluginException(
                    "copying " + record.getClass().getName()
                            + " (is it open to dev.cellwar.core, with its secrets in a plain List or Map?)",
                    e);
        }
    }

    /** What cannot be rebuilt would go into every view as it is. */
    private void requireNoSecret(Collection<?> parts, Object holder) {
        String message = holder.getClass().getName() + " holds a pile or a hidden value; keep those in records, lists,"
                + " arrays, Optionals and the values of maps";
        new StateCopier(
                        pile -> {
                            throw new IllegalStateException(message);
                        },
                        hidden -> {
                            throw new IllegalStateException(message);
                        },
                        inspected)
                .changed(parts);
    }
}
