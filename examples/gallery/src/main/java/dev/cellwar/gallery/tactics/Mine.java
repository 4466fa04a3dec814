package dev.cellwar.gallery.tactics;

import static dev.cellwar.rules.tactics.Action.onItself;
import static dev.cellwar.rules.tactics.Attributes.HP;

import dev.cellwar.core.world.Attribute;
import dev.cellwar.rules.tactics.Unit;
import dev.cellwar.rules.tactics.UnitAbility;
import dev.cellwar.rules.tactics.UnitPlugin;
import dev.cellwar.rules.tactics.UnitType;
import java.util.List;

/** Lies in wait, and goes off when a ground unit comes within 1. */
public final class Mine implements UnitPlugin {
    /** The damage to each ground unit within 2. */
    public static final Attribute POWER = new Attribute("power");

    @Override
    public UnitType unit() {
        return UnitType.named("mine")
                .fields(HP, POWER)
                .flying()
                .invulnerable()
                .actions(onItself(UnitAbility.of("detonate", (mine, itself) -> detonate(mine)))
                        .onlyIf(mine -> !onGroundWithin(1, mine).isEmpty()));
    }

    private static void detonate(Unit mine) {
        onGroundWithin(2, mine).forEach(victim -> mine.damage(victim, mine.get(POWER)));
        mine.die();
    }

    private static List<Unit> onGroundWithin(long distance, Unit mine) {
        return mine.unitsWithin(distance).stream().filter(Unit::isOnGround).toList();
    }
}
