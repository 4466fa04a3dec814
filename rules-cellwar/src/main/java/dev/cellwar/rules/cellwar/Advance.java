package dev.cellwar.rules.cellwar;

import dev.cellwar.core.world.Entity;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Moves one cell, attacking whatever is in the way, after doing {@code beforeMoving} to itself. */
final class Advance extends UnitAbility {
    private final @Nullable Consumer<Entity<UnitType>> beforeMoving;

    Advance(@Nullable Consumer<Entity<UnitType>> beforeMoving) {
        super("advance", Target.EMPTY, Target.ENEMY, Target.NEUTRAL);
        this.beforeMoving = beforeMoving;
    }

    @Override
    public void perform(Entity<UnitType> unit, Direction direction) {
        if (beforeMoving != null) {
            beforeMoving.accept(unit);
        }
        long x = unit.x() + direction.dx();
        long y = unit.y() + direction.dy();
        if (unit.type().footprint() == 1 && unit.world().isFree(x, y)) {
            unit.moveTo(x, y);
        } else {
            attack(unit, x, y);
        }
    }

    private static void attack(Entity<UnitType> unit, long x, long y) {
        long fromX = unit.x();
        long fromY = unit.y();
        int side = unit.type().footprint();
        for (Entity<UnitType> defender : Squares.occupants(unit.world(), x, y, side, unit)) {
            if (unit.isAlive() && defender.isAlive()) {
                if (defender.type().repelAttack(defender)) {
                    unit.remove();
                } else {
                    Combat.hit(unit, defender, 0);
                }
            }
        }
        boolean wasThrownBack = unit.x() != fromX || unit.y() != fromY;
        if (unit.isAlive() && !wasThrownBack && Squares.isFree(unit.world(), x, y, side, unit)) {
            unit.moveTo(x, y);
        }
    }
}
