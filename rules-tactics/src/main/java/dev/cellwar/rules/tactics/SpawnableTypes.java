package dev.cellwar.rules.tactics;

import java.util.Collection;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The types that a scenario's units can spawn or become, however indirectly, with one card for each. */
final class SpawnableTypes {
    /** By plug-in class and name, since two authors may each have a minion of one name that is not installed. */
    private final Map<String, UnitType> cards = new TreeMap<>();

    private final IdentityHashMap<UnitType, Set<String>> declared = new IdentityHashMap<>();

    SpawnableTypes(Collection<UnitType> placed) {
        placed.forEach(this::addSpawnsOf);
    }

    /** Returns the card for a type that some plug-in's code asks for. A command's code has no author. */
    UnitType card(@Nullable UnitType author, UnitPlugin plugin, UnitType asked) {
        String key = key(plugin, asked);
        UnitType card = cards.get(key);
        if (author == null) {
            throw new IllegalArgumentException(
                    "a command places a " + asked + " with Setup.spawn, and not in an order");
        }
        if (card == null || !declared.getOrDefault(author, Set.of()).contains(key)) {
            throw new IllegalArgumentException("the card of a " + author + " does not name " + asked + " in spawns()");
        }
        return card;
    }

    Stream<UnitType> all() {
        return cards.values().stream();
    }

    private void addSpawnsOf(UnitType maker) {
        Set<String> keys = new HashSet<>();
        declared.put(maker, keys);
        for (UnitPlugin plugin : maker.spawnable()) {
            UnitType type = Plugins.typeOf(plugin);
            keys.add(key(plugin, type));
            if (cards.putIfAbsent(key(plugin, type), type) == null) {
                addSpawnsOf(type);
            }
        }
    }

    /** Lambdas have a class each, so they go by the class in which they are written. */
    private static String key(UnitPlugin plugin, UnitType type) {
        String name = plugin.getClass().getName();
        int nested = name.indexOf('$');
        return type.id() + " " + (nested < 0 ? name : name.substring(0, nested));
    }
}
