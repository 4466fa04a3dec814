package dev.cellwar.rules.cellwar;

import dev.cellwar.core.world.Entity;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Moves to a neighbouring cell, or attacks the enemy there, after doing {@code beforeMoving} to itself. */
final class Advance extends UnitAbility {
    private final @Nullable Consumer<Entity<UnitType>> beforeMoving;

    Advance(@Nullable Consumer<Entity<UnitType>> beforeMoving) {
        super("advance", Target.EMPTY, Target.ENEMY);
        this.beforeMoving = beforeMoving;
    }

    @Override
    public void perform(Entity<UnitType> unit, Direction direction) {
        if (beforeMoving != null) {
            beforeMoving.accept(unit);
        }
        long x = unit.x() + direction.dx();
        long y = unit.y() + direction.dy();
        Entity<UnitType> enemy = unit.world().at(x, y);
        if (enemy != null && enemy.type().repelAttack(enemy)) {
            unit.remove();
            return;
        }
        if (enemy != null) {
            enemy.remove();
        }
        unit.moveTo(x, y);
    }
}
