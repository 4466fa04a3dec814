package dev.cellwar.gallery.tactics;

import static dev.cellwar.rules.tactics.Action.cast;
import static dev.cellwar.rules.tactics.Attributes.HP;
import static dev.cellwar.rules.tactics.Attributes.RANGE;

import dev.cellwar.core.world.Attribute;
import dev.cellwar.core.world.Tag;
import dev.cellwar.rules.tactics.ActiveEffect;
import dev.cellwar.rules.tactics.Hit;
import dev.cellwar.rules.tactics.LastingEffect;
import dev.cellwar.rules.tactics.Unit;
import dev.cellwar.rules.tactics.UnitAbility;
import dev.cellwar.rules.tactics.UnitPlugin;
import dev.cellwar.rules.tactics.UnitType;
import java.util.List;

/** Gives each ally in range, once, a shield that soaks up damage of any kind. */
public final class Warden implements UnitPlugin {
    /** How much damage one shield soaks up. */
    public static final Attribute SHIELD = new Attribute("shield");

    private static final Tag WARDED = new Tag("warded");
    private static final Ward WARD = new Ward("ward", Integer.MAX_VALUE, List.of(Tag.ANY));

    @Override
    public UnitType unit() {
        return UnitType.named("warden")
                .fields(HP, RANGE, SHIELD)
                .causes(WARD)
                .actions(cast(UnitAbility.of("ward", Warden::ward))
                        .onAllies()
                        .on((warden, ally) -> !warden.remembered(WARDED).contains(ally)));
    }

    private static void ward(Unit warden, Unit ally) {
        warden.remember(WARDED, ally);
        warden.cause(WARD, ally, warden.get(SHIELD));
    }

    private record Ward(String id, int rounds, List<Tag> reactsTo) implements LastingEffect {
        @Override
        public long react(ActiveEffect effect, Unit victim, Hit hit) {
            long soaked = Math.min(effect.power(), hit.amount());
            effect.setPower(effect.power() - soaked);
            return hit.amount() - soaked;
        }

        @Override
        public void work(ActiveEffect effect) {
            if (effect.power() == 0) {
                effect.end();
            }
        }

        @Override
        public boolean hasWorkLeft(ActiveEffect effect) {
            return false;
        }
    }
}
