package dev.cellwar.rules.cubes;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.PluginException;
import dev.cellwar.core.Registry;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.stream.Stream;

/** The strategies that plug-ins supply, by any of their names. */
public final class Strategies {
    private final Registry<Strategy> registry;
    private final Map<String, Strategy> byAnyName = new HashMap<>();

    private Strategies(List<? extends Strategy> strategies) {
        registry = Registry.of("strategy", strategies, Strategy::name, Strategies::origin);
        for (Strategy strategy : registry.all()) {
            Stream.concat(
                            Stream.of(strategy.name(), strategy.id(), strategy.displayName()),
                            strategy.aliases().stream())
                    .map(Strategies::key)
                    .distinct()
                    .forEach(name -> claim(name, strategy));
        }
    }

    /** Finds the strategies on the class path or module path. */
    public static Strategies load() {
        return of(Registry.providers(ServiceLoader.load(Strategy.class)));
    }

    /** Registers these strategies, or throws a {@link PluginException} if two claim one name. */
    public static Strategies of(List<? extends Strategy> strategies) {
        return new Strategies(strategies);
    }

    /** Returns the strategy with a name, id, display name or alias, in any case, or throws a {@link BadInputException}. */
    public Strategy get(String name) {
        Strategy strategy = byAnyName.get(key(name));
        return strategy != null ? strategy : registry.get(name.strip());
    }

    /** Returns every strategy, in order of name. */
    public List<Strategy> all() {
        return registry.all();
    }

    private void claim(String name, Strategy strategy) {
        Strategy earlier = byAnyName.putIfAbsent(name, strategy);
        if (earlier != null) {
            throw new PluginException(
                    "the strategy " + name + " is claimed by both " + origin(earlier) + " and " + origin(strategy));
        }
    }

    private static String key(String name) {
        return name.strip().toLowerCase(Locale.ROOT);
    }

    private static String origin(Strategy strategy) {
        return strategy.getClass().getName();
    }
}
