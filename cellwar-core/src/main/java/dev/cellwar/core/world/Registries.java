package dev.cellwar.core.world;

import dev.cellwar.core.Registry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * The entity types and abilities that plug-ins bring to one rule set.
 *
 * @param <T> the rule set's class of entity types
 */
public final class Registries<T extends EntityType> {
    private final Registry<T> entityTypes;
    private final Registry<Ability<?, ?>> abilities;

    private Registries(Registry<T> entityTypes, Registry<Ability<?, ?>> abilities) {
        this.entityTypes = entityTypes;
        this.abilities = abilities;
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
        // Many units may share an ability, each with its own settings.
        Map<String, Ability<?, ?>> distinct = new HashMap<>();
        for (T type : entityTypes.all()) {
            type.abilities()
                    .forEach(ability -> distinct.putIfAbsent(
                            ability.id() + ability.getClass().getName(), ability));
        }
        return new Registries<>(
                entityTypes,
                Registry.of(
                        "ability",
                        List.copyOf(distinct.values()),
                        Ability::id,
                        ability -> ability.getClass().getName()));
    }

    /** Returns the entity types. */
    public Registry<T> entityTypes() {
        return entityTypes;
    }

    /** Returns the abilities of all entity types. */
    public Registry<Ability<?, ?>> abilities() {
        return abilities;
    }
}
