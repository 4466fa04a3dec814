package dev.cellwar.core;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * Things that plug-ins supply, by id. They are ordered by id, whatever the order of jars.
 *
 * @param <T> what is registered
 */
public final class Registry<T> {
    private final String kind;
    private final Map<String, T> byId = new TreeMap<>();

    private Registry(String kind) {
        this.kind = kind;
    }

    /** Finds the rule sets on the class path or module path, each with its default options. */
    public static Registry<RuleSet<?, ?, ?>> ruleSets() {
        List<RuleSet<?, ?, ?>> found = new ArrayList<>();
        for (RuleSet<?, ?, ?> rules : providers(ServiceLoader.load(RuleSet.class))) {
            found.add(rules);
        }
        return of("rule set", found, RuleSet::id, rules -> rules.getClass().getName());
    }

    /**
     * Registers things of a kind, such as "unit".
     *
     * @param origin names the plug-in that an item came from
     * @throws PluginException naming both plug-ins if two claim one id
     */
    public static <T> Registry<T> of(
            String kind, List<? extends T> items, Function<? super T, String> id, Function<? super T, String> origin) {
        Registry<T> registry = new Registry<>(kind);
        for (T item : items) {
            T earlier = registry.byId.putIfAbsent(id.apply(item), item);
            if (earlier != null) {
                throw new PluginException("the " + kind + " " + id.apply(item) + " is claimed by both "
                        + origin.apply(earlier) + " and " + origin.apply(item));
            }
        }
        return registry;
    }

    /** Creates every provider of a service, and reports one that cannot be loaded as a {@link PluginException}. */
    public static <P> List<P> providers(ServiceLoader<P> loader) {
        try {
            return loader.stream().map(ServiceLoader.Provider::get).toList();
        } catch (ServiceConfigurationError | LinkageError e) {
            throw new PluginException("loading a plug-in", e);
        }
    }

    /** Returns the thing with an id, or throws a {@link BadInputException} that lists the valid ids. */
    public T get(String id) {
        return find(id).orElseThrow(() -> new BadInputException(
                "unknown " + kind + " " + BadInputException.quote(id) + "; choose from " + String.join(", ", ids())));
    }

    /** Returns the thing with an id, if there is one. */
    public Optional<T> find(String id) {
        return Optional.ofNullable(byId.get(id));
    }

    /** Returns the ids, in order. */
    public List<String> ids() {
        return List.copyOf(byId.keySet());
    }

    /** Returns everything, in order of id. */
    public List<T> all() {
        return List.copyOf(byId.values());
    }
}
