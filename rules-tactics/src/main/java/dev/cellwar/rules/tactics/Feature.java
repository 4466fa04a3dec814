package dev.cellwar.rules.tactics;

import dev.cellwar.core.world.Key;
import dev.cellwar.core.world.World;
import java.util.Objects;

/** A part of the rules that costs a battle nothing until some unit turns it on. */
enum Feature {
    SIDES,
    CARD_TRAITS,
    AURAS,
    CONDITIONS,
    SHOT_BLOCKERS,
    LOST_TURNS;

    private static final Key<Integer> IN_USE = new Key<>("features", Integer.class);

    /** Returns the features that are on, to be tested with {@link #isIn}. */
    static int inUse(World<UnitType> world) {
        return Objects.requireNonNullElse(world.values().get(IN_USE), 0);
    }

    boolean isIn(int features) {
        return (features & (1 << ordinal())) != 0;
    }

    void turnOn(World<UnitType> world) {
        world.values().set(IN_USE, inUse(world) | (1 << ordinal()));
    }
}
