package dev.cellwar.rules.cellwar;

import dev.cellwar.core.world.Entity;
import java.util.function.Consumer;

/** What a unit does on the vector (0,0). */
final class Stay extends UnitAbility {
    private final Consumer<Entity<UnitType>> result;

    Stay(String id, Consumer<Entity<UnitType>> result) {
        super(id, Target.ITSELF);
        this.result = result;
    }

    @Override
    public void perform(Entity<UnitType> unit, Direction direction) {
        result.accept(unit);
    }
}
