package dev.cellwar.server.matches;

import dev.cellwar.core.RuleSet;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.core.json.Options;
import dev.cellwar.core.text.Terminal;
import dev.cellwar.core.world.Extensible;
import java.util.List;

/** What a client needs in order to offer a rule set. */
record RulesSummary(
        String id,
        int version,
        int seats,
        String summary,
        List<Options.Option> options,
        List<Bot> bots,
        List<Unit> units,
        List<String> commands) {
    record Bot(String name, String description) {}

    record Unit(String name, String description) {}

    static RulesSummary of(RuleSet<?, ?, ?> rules) {
        return new RulesSummary(
                rules.id(),
                rules.version(),
                rules.seats(),
                rules instanceof Terminal<?, ?> terminal ? terminal.summary() : "",
                Options.describe(rules),
                Bots.of(rules).all().stream()
                        .map(bot -> new Bot(bot.name(), bot.description()))
                        .toList(),
                rules instanceof Extensible extensible ? units(extensible) : List.of(),
                rules instanceof Extensible extensible
                        ? List.copyOf(extensible.pluginCommands().values())
                        : List.of());
    }

    private static List<Unit> units(Extensible rules) {
        return rules.registries().entityTypes().all().stream()
                .map(type -> new Unit(type.id(), rules.describeUnit(type.id())))
                .toList();
    }
}
