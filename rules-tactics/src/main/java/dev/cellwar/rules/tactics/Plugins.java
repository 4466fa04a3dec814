package dev.cellwar.rules.tactics;

import dev.cellwar.core.PluginException;
import dev.cellwar.core.Registry;
import dev.cellwar.core.world.Registries;
import java.util.List;
import java.util.Objects;
import java.util.ServiceLoader;

/** The units and commands that plug-ins supply. */
record Plugins(Registries<UnitType> units, Registry<PluginCommand> commands) {
    static Plugins installed() {
        return of(
                Registry.providers(ServiceLoader.load(UnitPlugin.class)),
                Registry.providers(ServiceLoader.load(CommandPlugin.class)));
    }

    static Plugins of(List<? extends UnitPlugin> unitPlugins, List<? extends CommandPlugin> commandPlugins) {
        Registries<UnitType> units = Registries.of(unitPlugins, Plugins::typeOf);
        Registry<PluginCommand> commands = Registry.of(
                "command",
                commandPlugins.stream().map(PluginCommand::of).toList(),
                PluginCommand::name,
                command -> command.plugin().getClass().getName());
        ScenarioCommands.BUILT_IN.forEach(name -> requireUnclaimed(commands, name, "Tactics itself"));
        units.entityTypes().all().forEach(type -> requireUnclaimed(commands, type.command(), "the unit " + type));
        return new Plugins(units, commands);
    }

    static UnitType typeOf(UnitPlugin plugin) {
        try {
            return Objects.requireNonNull(plugin.unit(), "unit() returned null");
        } catch (RuntimeException | LinkageError e) {
            throw new PluginException("the unit plug-in " + plugin.getClass().getName(), e);
        }
    }

    private static void requireUnclaimed(Registry<PluginCommand> commands, String name, String owner) {
        commands.find(name).ifPresent(rival -> {
            throw new PluginException("the command " + name + " is claimed by both " + owner + " and "
                    + rival.plugin().getClass().getName());
        });
    }
}
