package dev.cellwar.audit;

import java.util.Map;

/**
 * A game between several players, from a report older than schema versions. Its counters cover all seats.
 *
 * @param strategies each player's strategy id, by name
 */
public record LegacyGame(
        long number,
        String winner,
        Map<String, Integer> scores,
        Map<String, String> strategies,
        int turns,
        int rolls,
        int fouls,
        int strikes)
        implements StoredGame {}
