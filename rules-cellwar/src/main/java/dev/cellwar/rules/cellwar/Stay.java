package dev.cellwar.rules.cellwar;

import dev.cellwar.core.world.Entity;
import java.util.function.Consumer;

/** What a unit does on the vector (0,0). */
record Stay(String id, Consumer<Entity<UnitType>> result) implements UnitAbility {
    @Override
    public boolean canTarget(Entity<UnitType> unit, Direction direction) {
        return direction == Direction.STAY;
    }

    @Override
    public void perform(Entity<UnitType> unit, Direction direction) {
        result.accept(unit);
    }
}
