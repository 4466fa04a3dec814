package dev.cellwar.core.json;

import dev.cellwar.core.BadInputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The records and enum constants that a type allows, and their names. A variant is a record's class or
 * a constant. Where two would share a name, each goes by its name in Java, such as {@code Attack.Play}.
 */
final class Variants {
    private static final ClassValue<Variants> BY_TYPE = new ClassValue<>() {
        @Override
        protected Variants computeValue(Class<?> type) {
            return new Variants(type);
        }
    };

    /** A value is written without its declared type, so its tag must be its own in every type that allows it. */
    private static final ClassValue<Map<Object, String>> TAGS = new ClassValue<>() {
        @Override
        protected Map<Object, String> computeValue(Class<?> type) {
            List<Object> family = withSealedParents(type)
                    .flatMap(Variants::allowedBy)
                    .distinct()
                    .toList();
            return distinctNames(family, Variants::plainTag);
        }
    };

    private final List<Object> all;
    private final Map<Object, String> storedNames;
    private final Map<String, Object> byName = new HashMap<>();
    private final Map<String, Object> byLooseName = new HashMap<>();

    private Variants(Class<?> type) {
        all = allowedBy(type).distinct().toList();
        storedNames = distinctNames(all, variant -> camelCase(plainTag(variant)));
        // A shared name in a file that is already stored keeps the meaning that these orders give it.
        Map<String, Object> byTag = new LinkedHashMap<>();
        all.forEach(variant -> byTag.put(plainTag(variant), variant));
        byName.putAll(byTag);
        byTag.forEach((tag, variant) -> byLooseName.putIfAbsent(loose(tag), variant));
        storedNames.forEach((variant, name) -> byName.put(name, variant));
        for (Object variant : all) {
            byName.putIfAbsent(javaName(variant, Class::getSimpleName), variant);
            byName.put(javaName(variant, Class::getName), variant);
        }
    }

    static Variants of(Class<?> type) {
        return BY_TYPE.get(type);
    }

    /** Returns the name that a record or a constant has in JSON. */
    static String tagOf(Object value) {
        return tag(variantOf(value));
    }

    static String tag(Object variant) {
        Class<?> type = variant instanceof Enum<?> constant ? constant.getDeclaringClass() : (Class<?>) variant;
        return Objects.requireNonNull(TAGS.get(type).get(variant));
    }

    /** Returns the name under which a move of this type is stored. */
    String storedNameOf(Object move) {
        Object variant = variantOf(move);
        String name = storedNames.get(variant);
        return name != null ? name : camelCase(plainTag(variant));
    }

    /** Returns the name under which a move is stored when its type is not known. */
    static String storedName(Object move) {
        Class<?> type = move instanceof Enum<?> constant ? constant.getDeclaringClass() : move.getClass();
        return withSealedParents(type)
                .map(parent -> of(parent).storedNameOf(move))
                .reduce((one, other) -> other.length() > one.length() ? other : one)
                .orElseThrow();
    }

    /** Finds a variant by any of its names; people write them in any case. */
    Object named(String name) {
        Object variant = byName.getOrDefault(name, byLooseName.get(loose(name)));
        if (variant == null) {
            throw new BadInputException(BadInputException.quote(name) + " is not one of " + this);
        }
        return variant;
    }

    @Override
    public String toString() {
        return String.join(", ", all.stream().map(Variants::tag).toList());
    }

    private static Object variantOf(Object value) {
        return value instanceof Enum ? value : value.getClass();
    }

    private static Stream<Object> allowedBy(Class<?> type) {
        if (type.isEnum()) {
            return Arrays.stream((Object[]) type.getEnumConstants());
        }
        return type.isSealed()
                ? Arrays.stream(type.getPermittedSubclasses()).flatMap(Variants::allowedBy)
                : Stream.of(type);
    }

    private static Stream<Class<?>> withSealedParents(Class<?> type) {
        return Stream.concat(
                Stream.of(type),
                Arrays.stream(type.getInterfaces()).filter(Class::isSealed).flatMap(Variants::withSealedParents));
    }

    /** Gives each variant the plainest name that no other has. */
    private static Map<Object, String> distinctNames(List<Object> variants, Function<Object, String> plain) {
        List<Function<Object, String>> namings = List.of(
                plain,
                variant -> javaName(variant, Class::getSimpleName),
                variant -> javaName(variant, Class::getName));
        Map<Object, String> names = new HashMap<>();
        for (Function<Object, String> naming : namings) {
            Map<String, List<Object>> claims = new HashMap<>();
            variants.forEach(variant -> claims.computeIfAbsent(naming.apply(variant), name -> new ArrayList<>())
                    .add(variant));
            claims.forEach((name, claimants) -> {
                if (claimants.size() == 1) {
                    names.putIfAbsent(claimants.get(0), name);
                }
            });
        }
        return Map.copyOf(names);
    }

    private static String plainTag(Object variant) {
        return variant instanceof Enum<?> constant
                ? constant.name().toLowerCase(Locale.ROOT)
                : Shape.snakeCase(((Class<?>) variant).getSimpleName());
    }

    private static String javaName(Object variant, Function<Class<?>, String> naming) {
        if (variant instanceof Enum<?> constant) {
            return naming.apply(constant.getDeclaringClass()) + "." + constant.name();
        }
        Class<?> type = (Class<?>) variant;
        Class<?> outer = type.getEnclosingClass();
        return (outer == null ? type.getPackageName() : naming.apply(outer)) + "." + type.getSimpleName();
    }

    private static String camelCase(String tag) {
        StringBuilder name = new StringBuilder();
        for (String word : tag.split("_", -1)) {
            name.append(word.isEmpty() ? "" : Character.toUpperCase(word.charAt(0)) + word.substring(1));
        }
        return name.toString();
    }

    private static String loose(String name) {
        return name.replace("_", "").toLowerCase(Locale.ROOT);
    }
}
