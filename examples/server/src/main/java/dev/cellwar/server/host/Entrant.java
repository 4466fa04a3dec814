package dev.cellwar.server.host;

import java.util.Optional;

/**
 * Whoever takes a seat.
 *
 * @param isAi whether it is a program, by its own word
 * @param bot the built-in bot that the host runs for it, if any
 */
public record Entrant(String name, boolean isAi, Optional<String> bot) {
    /** A player that connects from outside, and gets a token. */
    public static Entrant client(String name, boolean isAi) {
        return new Entrant(name, isAi, Optional.empty());
    }

    /** A built-in bot, such as {@code basic} or {@code mcts:500}. */
    public static Entrant bot(String name) {
        return new Entrant(name, true, Optional.of(name));
    }
}
