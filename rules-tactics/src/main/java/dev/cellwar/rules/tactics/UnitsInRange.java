package dev.cellwar.rules.tactics;

import dev.cellwar.core.world.Entity;
import java.util.AbstractList;
import java.util.Iterator;
import java.util.List;

/** The units in range. Drawing one does not list the others, which may be the whole army. */
final class UnitsInRange extends AbstractList<Unit> {
    private final Round round;
    private final List<Entity<UnitType>> entities;

    UnitsInRange(Round round, List<Entity<UnitType>> entities) {
        this.round = round;
        this.entities = entities;
    }

    @Override
    public Unit get(int index) {
        return new Unit(round, entities.get(index));
    }

    @Override
    public int size() {
        return entities.size();
    }

    @Override
    public Iterator<Unit> iterator() {
        return entities.stream().map(entity -> new Unit(round, entity)).iterator();
    }
}
