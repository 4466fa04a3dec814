package dev.cellwar.core.bots;

import dev.cellwar.core.RuleSet;
import java.util.List;

/**
 * Adds named bots to rule sets that it does not own. {@link Bots#of} finds it through {@link java.util.ServiceLoader}.
 * One instance serves many threads.
 */
public interface BotPlugin {
    /**
     * Returns the bots for these rules with their options, or none. They must take the rules' own moves and views. It
     * is asked whenever a name is looked up, so slow work waits until a bot is made.
     */
    List<BotType<?, ?>> bots(RuleSet<?, ?, ?> rules);
}
