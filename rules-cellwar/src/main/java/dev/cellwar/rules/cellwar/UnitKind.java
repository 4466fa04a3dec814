package dev.cellwar.rules.cellwar;

import dev.cellwar.core.Seat;
import dev.cellwar.core.json.JsonForm;
import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.Sighting;
import dev.cellwar.core.world.World;
import java.util.Map;

/**
 * What a unit is, as a view shows it.
 *
 * @param type such as {@link Infantry#TYPE}
 * @param turnsStanding a Fortification's counter, or 0 for a type without levels
 */
public record UnitKind(UnitType type, int turnsStanding) implements JsonForm<Object> {
    static UnitKind of(Sighting<UnitType> unit) {
        return new UnitKind(unit.type(), unit.type().levels() == 0 ? 0 : (int) unit.get(UnitType.TURNS_STANDING));
    }

    void spawn(World<UnitType> world, Seat owner, Position position) {
        Entity<UnitType> unit = world.spawn(type, owner, position.x(), position.y());
        if (type.levels() > 0) {
            unit.set(UnitType.TURNS_STANDING, turnsStanding);
        }
    }

    private String jsonName() {
        return Character.toUpperCase(type.id().charAt(0)) + type.id().substring(1);
    }

    @Override
    public Object jsonForm() {
        return type.levels() == 0
                ? jsonName()
                : Map.of(jsonName(), Map.of(UnitType.TURNS_STANDING.name(), turnsStanding));
    }

    /** Returns the short form on a drawn map, such as "I" or "F2". */
    @Override
    public String toString() {
        return type.letter() + (type.levels() == 0 ? "" : Integer.toString(turnsStanding));
    }
}
