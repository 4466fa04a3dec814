package dev.cellwar.gallery.tactics;

import static dev.cellwar.rules.tactics.Action.cast;
import static dev.cellwar.rules.tactics.Attributes.HP;
import static dev.cellwar.rules.tactics.Attributes.RANGE;
import static dev.cellwar.rules.tactics.Attributes.STRENGTH;

import dev.cellwar.core.world.Modifier;
import dev.cellwar.rules.tactics.ActiveEffect;
import dev.cellwar.rules.tactics.Condition;
import dev.cellwar.rules.tactics.Trait;
import dev.cellwar.rules.tactics.UnitPlugin;
import dev.cellwar.rules.tactics.UnitType;

/** Halves the strength of an enemy in range for three rounds. A cast passes over the hexed, so hexes do not stack. */
public final class Hexer implements UnitPlugin {
    @Override
    public UnitType unit() {
        return UnitType.named("hexer")
                .fields(HP, RANGE)
                .actions(cast(new Hex("hex", 3), target -> target.has(STRENGTH)).onEnemies());
    }

    private record Hex(String id, int rounds) implements Condition {
        @Override
        public Trait trait(ActiveEffect effect) {
            return Trait.modifying(Modifier.percent(STRENGTH, 50));
        }
    }
}
