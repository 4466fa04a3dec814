package dev.cellwar.server.host;

import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import java.util.Map;

/**
 * A match to be created.
 *
 * @param rules one of {@link MatchCreator#rules}, with its options
 * @param protocol a lower-case word for whoever created it
 * @param seated who sits there from the start
 * @param metadata a few strings for the protocol; they never change, and the host shows them to no client
 * @param lobby whether it waits until all are present, and not only until every seat is taken
 * @param watchable whether anyone with its id may be a spectator
 */
public record NewMatch(
        RuleSet<?, ?, ?> rules,
        String protocol,
        Timers timers,
        Map<Seat, Entrant> seated,
        Map<String, String> metadata,
        boolean lobby,
        boolean watchable) {
    /** The protocol of matches that anyone with the id may join. Other protocols seat their players themselves. */
    public static final String OPEN = "open";

    /** A match for programs: it begins once every seat is taken, and has no spectators. */
    public NewMatch(
            RuleSet<?, ?, ?> rules,
            String protocol,
            Timers timers,
            Map<Seat, Entrant> seated,
            Map<String, String> metadata) {
        this(rules, protocol, timers, seated, metadata, false, false);
    }
}
