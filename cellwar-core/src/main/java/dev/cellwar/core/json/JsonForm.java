package dev.cellwar.core.json;

/**
 * A value that appears in JSON as another, such as a card as {@code "9H"}. To be read back, the class
 * also has a public static method {@code fromJson} that takes that form.
 *
 * @param <T> the form: anything that {@link Json#tree} can write
 */
public interface JsonForm<T> {
    /** Returns what stands for this value. */
    T jsonForm();
}
