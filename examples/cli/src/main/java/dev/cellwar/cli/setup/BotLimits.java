package dev.cellwar.cli.setup;

import java.time.Duration;

/**
 * What keeps bots from holding a command up for ever.
 *
 * @param maxMoves the most moves in a row without a person
 * @param botTimeout how long an {@code exec:} bot has for each answer
 */
public record BotLimits(int maxMoves, Duration botTimeout) {
    public static final BotLimits DEFAULT = new BotLimits(100_000, Duration.ofSeconds(10));

    public BotLimits withMaxMoves(int moves) {
        return new BotLimits(moves, botTimeout);
    }

    BotLimits withBotTimeout(Duration timeout) {
        return new BotLimits(maxMoves, timeout);
    }
}
