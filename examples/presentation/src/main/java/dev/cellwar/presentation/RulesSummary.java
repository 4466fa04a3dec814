package dev.cellwar.presentation;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.core.json.Help;
import dev.cellwar.core.json.Options;
import dev.cellwar.core.text.Terminal;
import dev.cellwar.core.world.Extensible;
import java.util.List;
import java.util.Map;

/** What a client needs in order to offer a rule set. */
public record RulesSummary(
        String id,
        int version,
        int seats,
        String summary,
        List<Options.Option> options,
        List<Bot> bots,
        List<Unit> units,
        List<String> commands) {
    public record Bot(String name, String description) {}

    public record Unit(String name, String description) {}

    public static RulesSummary of(RuleSet<?, ?, ?> rules) {
        return new RulesSummary(
                rules.id(),
                rules.version(),
                rules.seats(),
                rules instanceof Terminal<?, ?> terminal ? terminal.summary() : help(rules),
                Options.describe(rules),
                Bots.of(rules).all().stream()
                        .map(bot -> new Bot(bot.name(), bot.description()))
                        .toList(),
                rules instanceof Extensible extensible ? units(extensible) : List.of(),
                rules instanceof Extensible extensible
                        ? List.copyOf(extensible.pluginCommands().values())
                        : List.of());
    }

    /** Returns the keys of the options that differ from the usual ones. */
    public static List<String> changedOptions(JsonNode options, JsonNode usual) {
        return options.properties().stream()
                .filter(option -> !option.getValue().equals(usual.get(option.getKey())))
                .map(Map.Entry::getKey)
                .toList();
    }

    private static String help(RuleSet<?, ?, ?> rules) {
        Help help = rules.getClass().getAnnotation(Help.class);
        return help == null ? "" : help.value();
    }

    private static List<Unit> units(Extensible rules) {
        return rules.registries().entityTypes().all().stream()
                .map(type -> new Unit(type.id(), rules.describeUnit(type.id())))
                .toList();
    }
}
