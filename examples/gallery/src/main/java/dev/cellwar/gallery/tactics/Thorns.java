package dev.cellwar.gallery.tactics;

import static dev.cellwar.rules.tactics.Attributes.HP;

import dev.cellwar.core.world.Attribute;
import dev.cellwar.rules.tactics.Blow;
import dev.cellwar.rules.tactics.Tags;
import dev.cellwar.rules.tactics.Trait;
import dev.cellwar.rules.tactics.Unit;
import dev.cellwar.rules.tactics.UnitPlugin;
import dev.cellwar.rules.tactics.UnitType;

/** Never attacks, but hurts whoever strikes it in melee, for the last blow too. */
public final class Thorns implements UnitPlugin {
    /** The damage that it pays back. */
    public static final Attribute THORNS = new Attribute("thorns");

    @Override
    public UnitType unit() {
        return UnitType.named("thorns").fields(HP, THORNS).trait(new Prickly());
    }

    private record Prickly() implements Trait {
        @Override
        public void onHitTaken(Unit unit, Blow blow) {
            if (blow.has(Tags.MELEE)) {
                unit.damage(blow.attacker(), unit.get(THORNS));
            }
        }
    }
}
