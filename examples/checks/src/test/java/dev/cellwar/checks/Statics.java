package dev.cellwar.checks;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** All that some classes' static fields can reach: what in it could change, and a fingerprint of each field. */
final class Statics {
    private static final List<Class<?>> VALUES = List.of(
            String.class,
            Boolean.class,
            Character.class,
            Byte.class,
            Short.class,
            Integer.class,
            Long.class,
            Float.class,
            Double.class,
            BigInteger.class,
            BigDecimal.class,
            Pattern.class,
            Charset.class,
            Class.class);
    private static final Pattern UNMODIFIABLE =
            Pattern.compile("java\\.util\\.(ImmutableCollections\\$|Collections\\$(Unmodifiable|Empty|Singleton)).*");

    final List<String> mutable = new ArrayList<>();
    /** An array cannot be sealed, so a change to one shows only here. */
    final Map<String, Long> fingerprints = new TreeMap<>();

    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    private long fingerprint;

    Statics(List<Class<?>> classes) {
        for (Class<?> type : classes) {
            for (Field field : type.getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                    String name = type.getName() + "." + field.getName();
                    seen.clear();
                    fingerprint = 0;
                    visit(field, null, name);
                    fingerprints.put(name, fingerprint);
                }
            }
        }
    }

    private void visit(Field field, Object owner, String path) {
        if (!Modifier.isFinal(field.getModifiers())) {
            mutable.add(path + " is not final");
        }
        field.setAccessible(true);
        try {
            visit(field.get(owner), path);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(path, e);
        }
    }

    private void visit(Object value, String path) {
        if (value == null || VALUES.stream().anyMatch(type -> type.isInstance(value))) {
            fingerprint = 31 * fingerprint + (value == null ? 0 : value.hashCode());
        } else if (!seen.add(value)) {
            fingerprint = 31 * fingerprint + 1;
        } else if (value.getClass().isArray()) {
            for (int i = 0; i < Array.getLength(value); i++) {
                visit(Array.get(value, i), path);
            }
        } else if (value instanceof Optional<?> optional) {
            visit(optional.orElse(null), path);
        } else if (UNMODIFIABLE.matcher(value.getClass().getName()).matches()) {
            Stream<?> parts = value instanceof Map<?, ?> map
                    ? Stream.concat(map.keySet().stream(), map.values().stream())
                    : ((Collection<?>) value).stream();
            parts.forEach(part -> visit(part, path));
        } else if (isOurs(value.getClass())) {
            for (Class<?> type = value.getClass(); isOurs(type); type = type.getSuperclass()) {
                Arrays.stream(type.getDeclaredFields())
                        .filter(field -> !Modifier.isStatic(field.getModifiers()))
                        .forEach(field -> visit(field, value, path + "." + field.getName()));
            }
        } else if (!value.getClass().isHidden() && !(value instanceof Enum)) {
            // A hidden class of the JDK's is a lambda, such as a comparator.
            mutable.add(path + " holds a " + value.getClass().getName());
        }
    }

    private static boolean isOurs(Class<?> type) {
        return type.getName().startsWith("dev.cellwar.");
    }
}
