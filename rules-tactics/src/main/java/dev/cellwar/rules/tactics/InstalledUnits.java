package dev.cellwar.rules.tactics;

import dev.cellwar.core.PluginException;
import dev.cellwar.core.Registry;
import dev.cellwar.core.world.Registries;
import java.util.Objects;
import java.util.ServiceLoader;

/** Finds the units that plug-ins supply. */
final class InstalledUnits {
    private InstalledUnits() {}

    static Registries<UnitType> find() {
        return Registries.of(Registry.providers(ServiceLoader.load(UnitPlugin.class)), InstalledUnits::typeOf);
    }

    static UnitType typeOf(UnitPlugin plugin) {
        try {
            return Objects.requireNonNull(plugin.unit(), "unit() returned null");
        } catch (RuntimeException | LinkageError e) {
            throw new PluginException("the unit plug-in " + plugin.getClass().getName(), e);
        }
    }
}
