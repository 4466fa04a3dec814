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

/** Strikes, and pushes a surviving target one cell straight away, if that is free. */
public final class Charger implements UnitPlugin {
    @Override
    public UnitType unit() {
        return UnitType.named("charger")
                .fields(HP, STRENGTH)
                .trait(new Momentum())
                .actions(strike(STRENGTH), march());
    }

    private record Momentum() implements Trait {
        @Override
        public void onHitDealt(Unit charger, Blow blow) {
            if (blow.has(Tags.MELEE)) {
                blow.target().moveTo(blow.target().cellAwayFrom(charger));
            }
        }
    }
}
