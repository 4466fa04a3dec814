package dev.cellwar.rules.cellwar;

import dev.cellwar.core.world.Ability;
import dev.cellwar.core.world.Entity;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What a unit does to some kinds of {@link Target}. Whether it {@linkplain #applies applies} must
 * depend only on the unit and its neighbouring cells, which its owner always sees. An {@link
 * AimedAbility} reaches further, needs no subclass, and cannot break that rule.
 */
public abstract class UnitAbility implements Ability<Entity<UnitType>, Direction> {
    private final String id;
    private final int targets;

    /** Names an ability, and says what it may be aimed at. */
    protected UnitAbility(String id, Target... targets) {
        this.id = id;
        int bits = 0;
        for (Target target : targets) {
            bits |= 1 << target.ordinal();
        }
        this.targets = bits;
    }

    /** Moves to a neighbouring cell, or attacks the enemy or the neutral thing there. */
    public static UnitAbility advance() {
        return new Advance(null);
    }

    /** Stays where it is, and does something to itself. */
    public static UnitAbility stay(String id, Consumer<Entity<UnitType>> result) {
        return AimedAbility.staying(id, result);
    }

    @Override
    public final String id() {
        return id;
    }

    @Override
    public boolean applies(Entity<UnitType> unit) {
        return true;
    }

    @Override
    public final boolean canTarget(Entity<UnitType> unit, Direction direction) {
        return canTarget(unit, direction.dx(), direction.dy());
    }

    @Override
    public abstract void perform(Entity<UnitType> unit, Direction direction);

    boolean canTarget(Entity<UnitType> unit, int dx, int dy) {
        return aimsAt(Target.of(unit, Direction.of(dx, dy)));
    }

    /** Returns whether it serves a direction only if no earlier ability does. */
    boolean isTriedInOrder() {
        return true;
    }

    final boolean aimsAt(@Nullable Target target) {
        return target != null && (targets & 1 << target.ordinal()) != 0;
    }
}
