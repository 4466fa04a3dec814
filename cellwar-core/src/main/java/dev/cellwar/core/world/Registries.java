package dev.cellwar.core.world;

import dev.cellwar.core.Registry;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * The entity types, abilities and effects that plug-ins bring to one rule set.
 *
 * @param <T> the rule set's class of entity types
 */
public final class Registries<T extends EntityType> {
    private final Registry<T> entityTypes;
    private final Registry<Ability<?, ?>> abilities;
    private final Registry<EffectType> effects;

    private Registries(Registry<T> entityTypes, Registry<Ability<?, ?>> abilities, Registry<EffectType> effects) {
        this.entityTypes = entityTypes;
        this.abilities = abilities;
        this.effects = effects;
    }

    /** Registers each plug-in's entity type and all that it uses. Two that claim one id fail, naming both. */
    public static <P, T extends EntityType> Registries<T> of(List<? extends P> plugins, Function<? super P, T> typeOf) {
        IdentityHashMap<T, String> origins = new IdentityHashMap<>();
        List<T> types = new ArrayList<>();
        for (P plugin : plugins) {
            T type = typeOf.apply(plugin);
            types.add(type);
            origins.put(type, plugin.getClass().getName());
        }
        Registry<T> entityTypes = Registry.of("unit", types, EntityType::id, origins::get);
        return new Registries<>(
                entityTypes,
                registryOf("ability", entityTypes, origins, EntityType::abilities, Ability::id),
                registryOf("effect", entityTypes, origins, EntityType::effects, EffectType::id));
    }

    /** Registers abilities or effects. Many units may share a class, each with its own settings. */
    private static <T extends EntityType, R> Registry<R> registryOf(
            String kind,
            Registry<T> types,
            IdentityHashMap<T, String> plugins,
            Function<T, List<? extends R>> itemsOf,
            Function<R, String> id) {
        Map<String, R> distinct = new LinkedHashMap<>();
        IdentityHashMap<R, String> origins = new IdentityHashMap<>();
        for (T type : types.all()) {
            for (R item : itemsOf.apply(type)) {
                String className = item.getClass().getName();
                distinct.putIfAbsent(id.apply(item) + " " + className, item);
                origins.putIfAbsent(item, plugins.get(type) + " (" + className + ")");
            }
        }
        return Registry.of(kind, List.copyOf(distinct.values()), id, origins::get);
    }

    /** Returns the entity types. */
    public Registry<T> entityTypes() {
        return entityTypes;
    }

    /** Returns the abilities of all entity types. */
    public Registry<Ability<?, ?>> abilities() {
        return abilities;
    }

    /** Returns the effects of all entity types. */
    public Registry<EffectType> effects() {
        return effects;
    }
}
