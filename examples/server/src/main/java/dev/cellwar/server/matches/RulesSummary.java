package dev.cellwar.server.matches;

import dev.cellwar.core.RuleSet;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.core.json.Options;
import dev.cellwar.core.text.Terminal;
import java.util.List;

/** What a client needs in order to offer a rule set. */
record RulesSummary(String id, int version, int seats, String summary, List<Options.Option> options, List<Bot> bots) {
    record Bot(String name, String description) {}

    static RulesSummary of(RuleSet<?, ?, ?> rules) {
        return new RulesSummary(
                rules.id(),
                rules.version(),
                rules.seats(),
                rules instanceof Terminal<?, ?> terminal ? terminal.summary() : "",
                Options.describe(rules),
                Bots.of(rules).all().stream()
                        .map(bot -> new Bot(bot.name(), bot.description()))
                        .toList());
    }
}
