package dev.cellwar.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.cli.console.Console;
import dev.cellwar.cli.console.JsonTerminal;
import dev.cellwar.cli.console.TextTable;
import dev.cellwar.cli.setup.NamedBots;
import dev.cellwar.core.Registry;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.json.Options;
import dev.cellwar.core.world.Extensible;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "rules", description = "Lists the rule sets, or one rule set's options, units and bots.")
final class RulesCommand implements Runnable {
    private static final int LONGEST_VALUE = 24;

    private final Console console;

    @Parameters(arity = "0..1", paramLabel = "ID", description = "The rule set to describe.")
    @Nullable
    String id;

    RulesCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        Registry<RuleSet<?, ?, ?>> ruleSets = Registry.ruleSets();
        if (id == null) {
            console.print(TextTable.format(
                    "",
                    ruleSets.all().stream()
                            .map(rules ->
                                    List.of(rules.id(), JsonTerminal.of(rules).summary()))
                            .toList()));
        } else {
            describe(ruleSets.get(id));
        }
    }

    private void describe(RuleSet<?, ?, ?> rules) {
        console.println(rules.id() + ": " + JsonTerminal.of(rules).summary());
        printSection(
                "Options, with their defaults (--set KEY=VALUE)",
                Options.describe(rules).stream()
                        .map(option -> List.of(option.key() + "=" + asTyped(option.value()), option.help())));
        if (rules instanceof Extensible game) {
            printSection(
                    "Units",
                    game.registries().entityTypes().ids().stream().map(unit -> List.of(unit, game.describeUnit(unit))));
            printSection("Commands", game.pluginCommands().values().stream().map(List::of));
            printSection(
                    "Abilities", game.registries().abilities().ids().stream().map(List::of));
            printSection("Effects", game.registries().effects().ids().stream().map(List::of));
        }
        printSection(
                "Bots (--seat NAME)",
                NamedBots.describe(rules).entrySet().stream().map(bot -> List.of(bot.getKey(), bot.getValue())));
    }

    private void printSection(String title, Stream<List<String>> rows) {
        String table = TextTable.format("  ", rows.toList());
        if (!table.isEmpty()) {
            console.print("\n" + title + ":\n" + table);
        }
    }

    /** Returns a value as {@code --set} takes it, or its beginning if it is long. */
    private static String asTyped(JsonNode value) {
        String text = Console.oneLine(value.isNull() ? "none" : value.isTextual() ? value.asText() : value.toString());
        return text.length() > LONGEST_VALUE ? text.substring(0, LONGEST_VALUE) + "..." : text;
    }
}
