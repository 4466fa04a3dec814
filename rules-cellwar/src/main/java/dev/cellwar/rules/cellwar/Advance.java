package dev.cellwar.rules.cellwar;

import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.World;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Moves to a neighbouring cell, or attacks the enemy there, after doing {@code first} to itself. */
record Advance(@Nullable Consumer<Entity<UnitType>> first) implements UnitAbility {
    @Override
    public String id() {
        return "advance";
    }

    @Override
    public boolean canTarget(Entity<UnitType> unit, Direction direction) {
        World<UnitType> world = unit.world();
        long x = unit.x() + direction.dx();
        long y = unit.y() + direction.dy();
        Entity<UnitType> occupant = world.at(x, y);
        // Staying finds the unit itself.
        return occupant == null ? world.contains(x, y) : occupant.owner() != unit.owner();
    }

    @Override
    public void perform(Entity<UnitType> unit, Direction direction) {
        if (first != null) {
            first.accept(unit);
        }
        long x = unit.x() + direction.dx();
        long y = unit.y() + direction.dy();
        Entity<UnitType> enemy = unit.world().at(x, y);
        if (enemy != null && enemy.type().repels(enemy)) {
            unit.remove();
            return;
        }
        if (enemy != null) {
            enemy.remove();
        }
        unit.moveTo(x, y);
    }
}
