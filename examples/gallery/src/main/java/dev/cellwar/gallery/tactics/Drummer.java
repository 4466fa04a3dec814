package dev.cellwar.gallery.tactics;

import static dev.cellwar.rules.tactics.Attributes.TURNS;

import dev.cellwar.core.world.Modifier;
import dev.cellwar.rules.tactics.Aura;
import dev.cellwar.rules.tactics.UnitPlugin;
import dev.cellwar.rules.tactics.UnitType;

/** Lets the allies beside it take two turns a round, however many drummers they hear. */
public final class Drummer implements UnitPlugin {
    @Override
    public UnitType unit() {
        return UnitType.named("drummer")
                .aura(Aura.modifying(drummer -> Modifier.plus(TURNS, 1).unstacked("drums"))
                        .onAllies());
    }
}
