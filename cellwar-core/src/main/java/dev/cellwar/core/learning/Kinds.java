package dev.cellwar.core.learning;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The different things that a secret may be, numbered as they were met. */
final class Kinds {
    private static final float POSSIBLE = 0.5f;

    private final Map<Object, Integer> indexOf = new HashMap<>();

    void addAll(List<?> things) {
        things.forEach(thing -> indexOf.putIfAbsent(thing, indexOf.size()));
    }

    int size() {
        return indexOf.size();
    }

    int index(Object thing, String path) {
        Integer index = indexOf.get(thing);
        if (index == null) {
            throw new IllegalStateException(path + " may be " + thing
                    + ", which the tensor has no place for: it never could in the sample matches");
        }
        return index;
    }

    /** Writes a value for each kind: 1 for the one that is known, and a half for the others that hints allow. */
    void write(@Nullable Object known, List<?> possible, float[] values, int at, String path) {
        possible.forEach(thing -> values[at + index(thing, path)] = POSSIBLE);
        if (known != null) {
            values[at + index(known, path)] = 1;
        }
    }
}
