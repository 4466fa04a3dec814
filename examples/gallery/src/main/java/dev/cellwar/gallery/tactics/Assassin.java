package dev.cellwar.gallery.tactics;

import static dev.cellwar.rules.tactics.Action.march;
import static dev.cellwar.rules.tactics.Action.strike;
import static dev.cellwar.rules.tactics.Attributes.HP;
import static dev.cellwar.rules.tactics.Attributes.STRENGTH;

import dev.cellwar.core.world.Attribute;
import dev.cellwar.core.world.Tag;
import dev.cellwar.rules.tactics.Blow;
import dev.cellwar.rules.tactics.Tags;
import dev.cellwar.rules.tactics.Trait;
import dev.cellwar.rules.tactics.Unit;
import dev.cellwar.rules.tactics.UnitPlugin;
import dev.cellwar.rules.tactics.UnitType;

/** Strikes the neighbour with the fewest hit points, and cannot be targeted until it has struck. */
public final class Assassin implements UnitPlugin {
    private static final Attribute REVEALED = new Attribute("revealed");

    @Override
    public UnitType unit() {
        return UnitType.named("assassin")
                .fields(HP, STRENGTH)
                .counter(REVEALED)
                .trait(new Stealth())
                .actions(strike(STRENGTH).choosingLowest((assassin, target) -> target.get(HP)), march());
    }

    private record Stealth() implements Trait {
        @Override
        public boolean isTargetableBy(Unit assassin, Unit actor, Tag kind) {
            return assassin.get(REVEALED) > 0;
        }

        @Override
        public void onHitDealt(Unit assassin, Blow blow) {
            if (blow.has(Tags.MELEE)) {
                assassin.set(REVEALED, 1);
            }
        }
    }
}
