package dev.cellwar.gallery.tactics;

import static dev.cellwar.rules.tactics.Action.march;
import static dev.cellwar.rules.tactics.Action.strike;
import static dev.cellwar.rules.tactics.Attributes.HP;
import static dev.cellwar.rules.tactics.Attributes.STRENGTH;

import dev.cellwar.rules.tactics.Blow;
import dev.cellwar.rules.tactics.Tags;
import dev.cellwar.rules.tactics.Trait;
import dev.cellwar.rules.tactics.Unit;
import dev.cellwar.rules.tactics.UnitPlugin;
import dev.cellwar.rules.tactics.UnitType;

/** Strikes, and heals by the hit points that its victim really lost. */
public final class Vampire implements UnitPlugin {
    @Override
    public UnitType unit() {
        return UnitType.named("vampire")
                .fields(HP, STRENGTH)
                .trait(new Thirst())
                .actions(strike(STRENGTH), march());
    }

    private record Thirst() implements Trait {
        @Override
        public void onHitDealt(Unit vampire, Blow blow) {
            if (blow.has(Tags.MELEE)) {
                vampire.heal(vampire, blow.hpLost());
            }
        }
    }
}
