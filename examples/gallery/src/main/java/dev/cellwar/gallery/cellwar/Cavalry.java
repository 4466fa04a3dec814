package dev.cellwar.gallery.cellwar;

import static dev.cellwar.rules.cellwar.UnitAbility.advance;

import dev.cellwar.rules.cellwar.UnitPlugin;
import dev.cellwar.rules.cellwar.UnitType;

/** Acts twice a turn as Infantry does, but cannot dig in. */
public final class Cavalry implements UnitPlugin {
    static final UnitType TYPE = UnitType.named("cavalry").actionsPerTurn(2).abilities(advance());

    @Override
    public UnitType unit() {
        return TYPE;
    }
}
