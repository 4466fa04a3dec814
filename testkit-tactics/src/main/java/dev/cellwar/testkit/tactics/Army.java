package dev.cellwar.testkit.tactics;

import dev.cellwar.core.PluginException;
import dev.cellwar.rules.tactics.Tactics;
import dev.cellwar.rules.tactics.TacticsOptions;
import dev.cellwar.rules.tactics.UnitPlugin;
import dev.cellwar.rules.tactics.UnitType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;

/** The unit under test and all the others, loaded in the order of their jars and in the opposite one. */
record Army(UnitType subject, Tactics forwards, Tactics backwards) {
    private static final TacticsOptions EMPTY = new TacticsOptions("CREATE_MAP 1 1", 0);

    static Army installed(String name) {
        Tactics forwards = Tactics.of(load(false), List.of(), EMPTY);
        return new Army(
                forwards.registries().entityTypes().get(name), forwards, Tactics.of(load(true), List.of(), EMPTY));
    }

    /** The given plug-in takes the place of an installed one of its name. */
    static Army with(UnitPlugin unit) {
        String name = Tactics.of(List.of(unit), List.of(), EMPTY)
                .registries()
                .entityTypes()
                .ids()
                .get(0);
        List<UnitPlugin> last = load(false);
        last.removeIf(other -> other.unit().id().equals(name));
        last.add(unit);
        Tactics forwards = Tactics.of(last, List.of(), EMPTY);
        List<UnitPlugin> first = load(true);
        first.removeIf(other -> other.unit().id().equals(name));
        first.add(0, unit);
        return new Army(forwards.registries().entityTypes().get(name), forwards, Tactics.of(first, List.of(), EMPTY));
    }

    List<UnitType> types() {
        return forwards.registries().entityTypes().all();
    }

    Tactics rules(Battle battle) {
        return rules(battle.text());
    }

    Tactics rules(String scenario) {
        return forwards.with(new TacticsOptions(scenario, Battle.ROUNDS));
    }

    /** Creates the plug-ins anew, and in that order, since a constructor may touch what they share. */
    private static List<UnitPlugin> load(boolean reversed) {
        try {
            List<ServiceLoader.Provider<UnitPlugin>> providers = new ArrayList<>(
                    ServiceLoader.load(UnitPlugin.class).stream().toList());
            if (reversed) {
                Collections.reverse(providers);
            }
            return new ArrayList<>(
                    providers.stream().map(ServiceLoader.Provider::get).toList());
        } catch (ServiceConfigurationError | LinkageError e) {
            throw new PluginException("loading a plug-in", e);
        }
    }
}
