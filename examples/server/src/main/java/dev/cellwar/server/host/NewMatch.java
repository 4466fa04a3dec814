package dev.cellwar.server.host;

import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import java.util.Map;

/**
 * A match to be created. It begins once every seat is taken.
 *
 * @param rules one of {@link MatchCreator#rules}, with its options
 * @param protocol a lower-case word for whoever created it
 * @param seated who sits there from the start
 * @param metadata a few strings for the protocol; they never change, and the host shows them to no client
 */
public record NewMatch(
        RuleSet<?, ?, ?> rules,
        String protocol,
        Timers timers,
        Map<Seat, Entrant> seated,
        Map<String, String> metadata) {}
