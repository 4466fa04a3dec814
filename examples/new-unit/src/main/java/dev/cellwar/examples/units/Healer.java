package dev.cellwar.examples.units;

import static dev.cellwar.rules.tactics.Action.cast;
import static dev.cellwar.rules.tactics.Action.march;
import static dev.cellwar.rules.tactics.Attributes.HP;
import static dev.cellwar.rules.tactics.Attributes.RANGE;

import dev.cellwar.core.world.Attribute;
import dev.cellwar.rules.tactics.ActiveEffect;
import dev.cellwar.rules.tactics.LastingEffect;
import dev.cellwar.rules.tactics.Unit;
import dev.cellwar.rules.tactics.UnitPlugin;
import dev.cellwar.rules.tactics.UnitType;

/** A Tactics unit that makes a wounded unit in range regenerate, and otherwise marches. */
public final class Healer implements UnitPlugin {
    /** The hit points that regeneration restores each round. */
    public static final Attribute HEALING = new Attribute("healing");

    @Override
    public UnitType unit() {
        return UnitType.named("healer")
                .fields(HP, RANGE, HEALING)
                .actions(cast(new Regeneration(), HEALING, Unit::isWounded), march());
    }

    private record Regeneration() implements LastingEffect {
        @Override
        public String id() {
            return "regeneration";
        }

        @Override
        public int rounds() {
            return 3;
        }

        @Override
        public void work(ActiveEffect effect) {
            effect.units().forEach(patient -> effect.heal(patient, effect.power()));
        }
    }
}
