package dev.cellwar.gallery.tactics;

import dev.cellwar.rules.tactics.UnitPlugin;
import dev.cellwar.rules.tactics.UnitType;

/** Does nothing but stand in the way of shots. */
public final class Wall implements UnitPlugin {
    @Override
    public UnitType unit() {
        return UnitType.named("wall").blockingShots();
    }
}
