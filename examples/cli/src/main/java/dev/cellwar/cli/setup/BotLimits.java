package dev.cellwar.cli.setup;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * What keeps bots from holding a command up for ever.
 *
 * @param maxMoves the most moves in a row without a person
 * @param botTimeout how long a program has for each answer
 * @param startTimeout how much longer an {@code engine:} has for its first
 */
public record BotLimits(int maxMoves, Duration botTimeout, Duration startTimeout) {
    public static final BotLimits DEFAULT = new BotLimits(100_000, Duration.ofSeconds(10), Duration.ofSeconds(60));

    BotLimits withMaxMoves(int moves) {
        return new BotLimits(moves, botTimeout, startTimeout);
    }

    BotLimits withBotTimeout(Duration timeout) {
        return new BotLimits(maxMoves, timeout, startTimeout);
    }

    BotLimits withStartTimeout(Duration timeout) {
        return new BotLimits(maxMoves, botTimeout, timeout);
    }

    /** Returns the flags for the limits that are not the usual ones. */
    public List<String> asTyped() {
        List<String> words = new ArrayList<>();
        if (maxMoves != DEFAULT.maxMoves) {
            words.addAll(List.of("--max-moves", Integer.toString(maxMoves)));
        }
        if (!botTimeout.equals(DEFAULT.botTimeout)) {
            words.addAll(List.of("--bot-timeout", seconds(botTimeout)));
        }
        if (!startTimeout.equals(DEFAULT.startTimeout)) {
            words.addAll(List.of("--start-timeout", seconds(startTimeout)));
        }
        return words;
    }

    /** Returns a time as these flags take it. */
    public static String seconds(Duration time) {
        return BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString();
    }
}
