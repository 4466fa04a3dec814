package dev.cellwar.gallery.tactics;

import static dev.cellwar.rules.tactics.Action.marchBy;
import static dev.cellwar.rules.tactics.Action.strike;
import static dev.cellwar.rules.tactics.Attributes.HP;
import static dev.cellwar.rules.tactics.Attributes.STRENGTH;

import dev.cellwar.rules.tactics.UnitPlugin;
import dev.cellwar.rules.tactics.UnitType;

/** Strikes. Its march is one jump to the goal, when that is free. */
public final class Blinker implements UnitPlugin {
    @Override
    public UnitType unit() {
        return UnitType.named("blinker")
                .fields(HP, STRENGTH)
                .actions(strike(STRENGTH), marchBy((blinker, goal) -> goal));
    }
}
