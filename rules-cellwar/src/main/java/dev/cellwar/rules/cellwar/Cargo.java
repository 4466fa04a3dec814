package dev.cellwar.rules.cellwar;

import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.Key;
import java.util.List;

/** What a unit carries, off the map. */
record Cargo(List<UnitKind> units) {
    private static final Key<Cargo> KEY = new Key<>("cargo", Cargo.class);

    static List<UnitKind> of(Entity<UnitType> carrier) {
        Cargo cargo = carrier.world().values().get(KEY, carrier);
        return cargo == null ? List.of() : cargo.units();
    }

    static void set(Entity<UnitType> carrier, List<UnitKind> units) {
        if (!units.equals(of(carrier))) {
            carrier.world().values().set(KEY, carrier, units.isEmpty() ? null : new Cargo(List.copyOf(units)));
        }
    }
}
