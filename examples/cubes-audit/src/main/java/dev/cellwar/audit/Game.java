package dev.cellwar.audit;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;

/**
 * A game that one player played alone.
 *
 * @param series the player's place in the audit's list, from 1; 0 if a loaded report does not say
 * @param seriesGame the game's number among that player's, from 1; 0 if a loaded report does not say
 * @param strategy the strategy's id
 * @param history its rolls, if the audit was asked for them; loaders skip them
 */
public record Game(
        long number,
        int series,
        long seriesGame,
        String player,
        String strategy,
        BigInteger threshold,
        String winner,
        int score,
        int turns,
        int rolls,
        int fouls,
        int strikes,
        List<HistoryRow> history)
        implements StoredGame {
    @Override
    public Map<String, Integer> scores() {
        return Map.of(player, score);
    }
}
