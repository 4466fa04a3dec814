package dev.cellwar.core.bots;

import dev.cellwar.core.BadInputException;
import java.util.function.LongFunction;

/**
 * A kind of bot that users can ask for by name, or by {@code name:N} if it takes a number.
 *
 * @param <M> a move
 * @param <V> a view
 */
public final class BotType<M, V> {
    /** Makes a bot that takes a number, such as a budget or a threshold. */
    @FunctionalInterface
    public interface Tunable<M, V> {
        /** Makes a bot whose own randomness repeats with the seed. */
        Bot<M, V> create(long seed, int number);
    }

    private final String name;
    private final String description;
    private final LongFunction<Bot<M, V>> plain;
    private final Tunable<M, V> tuned;

    private BotType(String name, String description, LongFunction<Bot<M, V>> plain, Tunable<M, V> tuned) {
        this.name = name;
        this.description = description;
        this.plain = plain;
        this.tuned = tuned;
    }

    /** Describes a bot that is made from a seed alone. */
    public static <M, V> BotType<M, V> of(String name, String description, LongFunction<Bot<M, V>> fromSeed) {
        return new BotType<>(name, description, fromSeed, (seed, number) -> {
            throw new BadInputException("the bot " + name + " takes no number");
        });
    }

    /** Describes a bot that takes a number, with its default. */
    public static <M, V> BotType<M, V> tunable(String name, String description, int usual, Tunable<M, V> factory) {
        return new BotType<>(name, description, seed -> factory.create(seed, usual), factory);
    }

    /** Returns the name that users ask for. */
    public String name() {
        return name;
    }

    /** Returns a line about how it plays. */
    public String description() {
        return description;
    }

    Bot<M, V> create(long seed) {
        return plain.apply(seed);
    }

    Bot<M, V> create(long seed, int number) {
        return tuned.create(seed, number);
    }
}
