package dev.cellwar.rules.cellwar;

import static dev.cellwar.rules.cellwar.UnitAbility.stay;

import dev.cellwar.core.world.Entity;

/** Sees further and destroys one attacker. After standing for three turns it can become a Factory. */
public final class Fortification implements UnitPlugin {
    private static final int LEVELS = 3;

    /** The type, for telling units apart. */
    public static final UnitType TYPE = UnitType.named("fortification")
            .symbol('F')
            .sight(2)
            .levels(LEVELS)
            .abilities(new Advance(Fortification::revertToInfantry), stay("build", Fortification::build))
            .repelsAttackers(Fortification::revertToInfantry);

    @Override
    public UnitType unit() {
        return TYPE;
    }

    static void digIn(Entity<UnitType> unit) {
        unit.become(TYPE);
        unit.set(UnitType.TURNS_STANDING, 1);
    }

    private static void build(Entity<UnitType> unit) {
        long standing = unit.get(UnitType.TURNS_STANDING);
        if (standing == LEVELS) {
            unit.become(Factory.TYPE);
        } else {
            unit.set(UnitType.TURNS_STANDING, standing + 1);
        }
    }

    private static void revertToInfantry(Entity<UnitType> unit) {
        unit.become(Infantry.TYPE);
    }
}
