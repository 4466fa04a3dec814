package dev.cellwar.core.world;

/**
 * The distances between two limits, both included.
 *
 * @param min the shortest distance
 * @param max the longest distance; below {@code min}, the range is empty
 */
public record Range(long min, long max) {
    /** The range that holds no distance. */
    public static final Range NONE = new Range(0, -1);

    /** Returns whether it holds no distance. */
    public boolean isEmpty() {
        return max < Math.max(0, min);
    }

    /** Returns whether it holds a distance. */
    public boolean contains(long distance) {
        return distance >= min && distance <= max;
    }

    /** Returns this range with a number added to both limits. */
    public Range shifted(long change) {
        return isEmpty() ? NONE : new Range(min + change, max + change);
    }
}
