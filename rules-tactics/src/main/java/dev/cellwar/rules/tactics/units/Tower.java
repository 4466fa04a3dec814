package dev.cellwar.rules.tactics.units;

import static dev.cellwar.rules.tactics.Action.shoot;
import static dev.cellwar.rules.tactics.Attributes.HP;
import static dev.cellwar.rules.tactics.Attributes.RANGE;

import dev.cellwar.core.world.Attribute;
import dev.cellwar.rules.tactics.UnitPlugin;
import dev.cellwar.rules.tactics.UnitType;

/** Covers four cells, shoots from a distance, and can be neither moved nor hurt. */
public final class Tower implements UnitPlugin {
    /** The damage of a shot. */
    public static final Attribute POWER = new Attribute("power");

    @Override
    public UnitType unit() {
        return UnitType.named("tower")
                .fields(HP, POWER, RANGE)
                .size(2)
                .invulnerable()
                .actions(shoot(POWER));
    }
}
