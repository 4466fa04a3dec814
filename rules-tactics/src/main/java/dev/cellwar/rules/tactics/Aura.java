package dev.cellwar.rules.tactics;

import dev.cellwar.core.world.Attribute;
import dev.cellwar.core.world.Entity;
import dev.cellwar.core.world.Modifier;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Gives a trait to the other units near a living one, its holder, for just as long as they are near. It is
 * immutable. While an aura is worked out, {@link Unit#get} gives base values.
 */
public final class Aura {
    private final Function<Unit, Trait> trait;
    private final @Nullable Attribute reachField;
    private final long fixedReach;
    private final BiPredicate<Unit, Unit> test;

    private Aura(
            Function<Unit, Trait> trait,
            @Nullable Attribute reachField,
            long fixedReach,
            BiPredicate<Unit, Unit> test) {
        this.trait = trait;
        this.reachField = reachField;
        this.fixedReach = fixedReach;
        this.test = test;
    }

    /** Gives every other unit within 1 the trait that a function makes from the holder. */
    public static Aura granting(Function<Unit, Trait> trait) {
        return new Aura(trait, null, 1, (holder, unit) -> true);
    }

    /** Gives every other unit within 1 the modifier that a function makes from the holder. */
    public static Aura modifying(Function<Unit, Modifier> modifier) {
        return granting(holder -> Trait.modifying(modifier.apply(holder)));
    }

    /** Makes it reach some distance. {@link Long#MAX_VALUE} covers any map. */
    public Aura within(long distance) {
        return new Aura(trait, null, distance, test);
    }

    /** Makes it reach as far as one of the holder's attributes says. */
    public Aura within(Attribute distance) {
        return new Aura(trait, distance, 0, test);
    }

    /** Keeps it to the holder's allies. */
    public Aura onAllies() {
        return on(Unit::isAllyOf);
    }

    /** Keeps it to the holder's enemies. */
    public Aura onEnemies() {
        return on(Unit::isEnemyOf);
    }

    /** Keeps it to the units that pass a test, which is given the holder and then the unit. */
    public Aura on(BiPredicate<Unit, Unit> test) {
        return new Aura(trait, reachField, fixedReach, this.test.and(test));
    }

    long reach(Entity<UnitType> holder) {
        return reachField == null ? fixedReach : holder.get(reachField);
    }

    /** Returns the trait that it gives a unit, or null if it does not reach it. */
    @Nullable
    Trait traitFor(Unit holder, Unit unit) {
        boolean reaches = holder.distanceTo(unit) <= reach(holder.entity()) && test.test(holder, unit);
        return reaches ? Objects.requireNonNull(trait.apply(holder), "the aura's trait is null") : null;
    }
}
