package dev.cellwar.examples.units;

import static dev.cellwar.rules.cellwar.UnitAbility.advance;
import static dev.cellwar.rules.cellwar.UnitAbility.stay;

import dev.cellwar.rules.cellwar.UnitPlugin;
import dev.cellwar.rules.cellwar.UnitType;

/** A CellWar unit that moves and attacks as Infantry does, and sees three cells far, but cannot dig in. */
public final class Scout implements UnitPlugin {
    @Override
    public UnitType unit() {
        return UnitType.named("scout").symbol('S').sight(3).abilities(advance(), stay("watch", scout -> {}));
    }
}
