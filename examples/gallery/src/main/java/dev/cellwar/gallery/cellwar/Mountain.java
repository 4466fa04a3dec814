package dev.cellwar.gallery.cellwar;

import dev.cellwar.rules.cellwar.UnitPlugin;
import dev.cellwar.rules.cellwar.UnitType;

/** Neutral. Nothing enters or attacks it. */
public final class Mountain implements UnitPlugin {
    @Override
    public UnitType unit() {
        return UnitType.named("mountain").obstacle();
    }
}
