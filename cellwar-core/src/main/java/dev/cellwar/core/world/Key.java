package dev.cellwar.core.world;

/**
 * Names one of a world's {@link Values}. Keep it in a constant.
 *
 * @param name lower case, with underscores; keys with one name are the same
 * @param type the class of the value, which is immutable and has a JSON form
 * @param <V> the value
 */
public record Key<V>(String name, Class<V> type) {}
