package dev.cellwar.rules.tactics.units;

import static dev.cellwar.rules.tactics.Action.march;
import static dev.cellwar.rules.tactics.Action.strike;
import static dev.cellwar.rules.tactics.Attributes.CHANCE;
import static dev.cellwar.rules.tactics.Attributes.HP;
import static dev.cellwar.rules.tactics.Attributes.STRENGTH;

import dev.cellwar.core.world.Attribute;
import dev.cellwar.rules.tactics.Tags;
import dev.cellwar.rules.tactics.Unit;
import dev.cellwar.rules.tactics.UnitAbility;
import dev.cellwar.rules.tactics.UnitPlugin;
import dev.cellwar.rules.tactics.UnitType;
import java.util.List;

/** Strikes a neighbour, and sometimes rends it. */
public final class Swordsman implements UnitPlugin {
    /** The damage of a rending blow. */
    public static final Attribute RENDING = new Attribute("rending");

    @Override
    public UnitType unit() {
        return UnitType.named("swordsman")
                .fields(HP, STRENGTH)
                .optionalFields(CHANCE, RENDING)
                .actions(strike(STRENGTH).orWithChance(CHANCE, new Rending()), march());
    }

    private record Rending() implements UnitAbility {
        @Override
        public String id() {
            return "rending";
        }

        @Override
        public void perform(Unit actor, Unit target) {
            actor.damage(target, actor.get(RENDING), Tags.MELEE, Tags.RENDING);
        }

        @Override
        public boolean couldHarm(Unit actor, List<Unit> inRange) {
            return inRange.stream().anyMatch(target -> target.isHurtBy(actor.get(RENDING), Tags.MELEE, Tags.RENDING));
        }
    }
}
