package dev.cellwar.core.bots;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.PluginException;
import dev.cellwar.core.Registry;
import dev.cellwar.core.RuleSet;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.WeakHashMap;

/** The installed {@link BotPlugin}s. They are kept, since a server looks a bot up at every move. */
final class BotPlugins {
    /** Plug-ins refer to their class loader, which a strong value would keep alive for ever. */
    private static final Map<ClassLoader, SoftReference<List<BotPlugin>>> BY_LOADER = new WeakHashMap<>();

    private BotPlugins() {}

    /** Returns the plug-ins in order of their class names. */
    static synchronized List<BotPlugin> installed() {
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        SoftReference<List<BotPlugin>> kept = BY_LOADER.get(loader);
        List<BotPlugin> plugins = kept == null ? null : kept.get();
        if (plugins == null) {
            plugins = new ArrayList<>(Registry.providers(ServiceLoader.load(BotPlugin.class)));
            plugins.sort(Comparator.comparing(plugin -> plugin.getClass().getName()));
            BY_LOADER.put(loader, new SoftReference<>(plugins));
        }
        return plugins;
    }

    /** Returns a plug-in's bots, or throws a {@link PluginException} that names it. */
    static List<BotType<?, ?>> ask(BotPlugin plugin, RuleSet<?, ?, ?> rules) {
        List<BotType<?, ?>> types;
        try {
            types = List.copyOf(plugin.bots(rules));
        } catch (RuntimeException | LinkageError | AssertionError e) {
            throw new PluginException("the bot plug-in " + plugin.getClass().getName(), e);
        }
        for (BotType<?, ?> type : types) {
            String name = type.name();
            if (name.isEmpty() || name.contains(":") || !name.equals(name.strip())) {
                throw new PluginException(plugin.getClass().getName() + " names a bot " + BadInputException.quote(name)
                        + "; a name is not empty, and has no colon or outer space");
            }
        }
        return types;
    }
}
