package dev.cellwar.rules.cellwar;

import dev.cellwar.core.Seat;
import dev.cellwar.core.json.JsonForm;
import dev.cellwar.core.world.Attribute;
import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.Sighting;
import dev.cellwar.core.world.World;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * What a unit is, as a view shows it.
 *
 * @param type such as {@link Infantry#TYPE}
 * @param turnsStanding a Fortification's counter, or 0 for a type without levels
 * @param attributes the values of the type's {@linkplain UnitType#attribute own attributes}, in order of name
 */
public record UnitKind(UnitType type, int turnsStanding, Map<String, Long> attributes) implements JsonForm<Object> {
    /** Stands beside the attributes in JSON. */
    static final String SIZE = "size";

    /** Makes a kind whose own attributes have their starting values. */
    public UnitKind(UnitType type, int turnsStanding) {
        this(type, turnsStanding, values(type, type::startingValue));
    }

    /** Returns what a new unit of a type is. */
    static UnitKind fresh(UnitType type) {
        return new UnitKind(type, Math.min(1, type.levels()));
    }

    static UnitKind of(Sighting<UnitType> unit) {
        UnitType type = unit.type();
        int level = type.levels() == 0 ? 0 : (int) unit.get(UnitType.TURNS_STANDING);
        return new UnitKind(type, level, values(type, unit::get));
    }

    private static Map<String, Long> values(UnitType type, ToLongFunction<Attribute> valueOf) {
        if (type.ownAttributes().isEmpty()) {
            return Map.of();
        }
        Map<String, Long> values = new TreeMap<>();
        type.ownAttributes().forEach(attribute -> values.put(attribute.name(), valueOf.applyAsLong(attribute)));
        return Collections.unmodifiableMap(values);
    }

    Entity<UnitType> spawn(World<UnitType> world, @Nullable Seat owner, Position position) {
        Entity<UnitType> unit = world.spawn(type, owner, position.x(), position.y());
        applyTo(unit);
        return unit;
    }

    /** Gives these values to a unit of this type. */
    void applyTo(Entity<UnitType> unit) {
        if (type.levels() > 0) {
            unit.set(UnitType.TURNS_STANDING, turnsStanding);
        }
        if (!attributes.isEmpty()) {
            attributes.forEach((name, value) -> unit.set(new Attribute(name), value));
        }
    }

    @Override
    public Object jsonForm() {
        String name = Character.toUpperCase(type.id().charAt(0)) + type.id().substring(1);
        if (type.attributes().isEmpty() && type.footprint() == 1) {
            return name;
        }
        Map<String, Number> numbers = new HashMap<>(attributes);
        if (type.levels() > 0) {
            numbers.put(UnitType.TURNS_STANDING.name(), turnsStanding);
        }
        if (type.footprint() > 1) {
            numbers.put(SIZE, type.footprint());
        }
        return Map.of(name, numbers);
    }

    /** Returns the short form on a drawn map, such as "I" or "F2". */
    @Override
    public String toString() {
        return type.letter() + (type.levels() == 0 ? "" : Integer.toString(turnsStanding));
    }
}
