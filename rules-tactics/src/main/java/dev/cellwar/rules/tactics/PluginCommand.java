package dev.cellwar.rules.tactics;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.PluginException;
import java.util.List;
import java.util.Objects;

/**
 * A plug-in's command, with its usage checked.
 *
 * @param fields the names of its fields
 * @param required how many of them must be given
 */
record PluginCommand(CommandPlugin plugin, String usage, String name, List<String> fields, int required) {
    static PluginCommand of(CommandPlugin plugin) {
        String origin = "the command plug-in " + plugin.getClass().getName();
        String usage = Blame.call(origin, () -> Objects.requireNonNull(plugin.usage(), "usage() returned null"));
        if (!usage.matches("[A-Z][A-Z0-9_]*( \\w+)*( \\[\\w+( \\w+)*])?")) {
            throw new PluginException(
                    origin + " has the usage " + BadInputException.quote(usage) + "; write it as in RALLY x y [team]");
        }
        List<String> words = List.of(usage.replaceAll("[\\[\\]]", "").split(" ", -1));
        int required = usage.replaceAll(" \\[.*", "").split(" ", -1).length - 1;
        return new PluginCommand(plugin, usage, words.get(0), words.subList(1, words.size()), required);
    }

    /** Runs it. Bad input is the scenario's fault, and anything else the plug-in's. */
    void run(Setup setup, long[] values) {
        try {
            plugin.run(setup, values.clone());
        } catch (BadInputException e) {
            throw e;
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            throw Blame.on("command " + name, e);
        }
    }
}
