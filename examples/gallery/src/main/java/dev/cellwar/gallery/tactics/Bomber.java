package dev.cellwar.gallery.tactics;

import static dev.cellwar.rules.tactics.Attributes.HP;

import dev.cellwar.core.world.Attribute;
import dev.cellwar.rules.tactics.Trait;
import dev.cellwar.rules.tactics.Unit;
import dev.cellwar.rules.tactics.UnitPlugin;
import dev.cellwar.rules.tactics.UnitType;

/** Never attacks, but blasts each neighbour when it dies, by any cause. */
public final class Bomber implements UnitPlugin {
    /** The damage to each neighbour. */
    public static final Attribute BLAST = new Attribute("blast");

    @Override
    public UnitType unit() {
        return UnitType.named("bomber").fields(HP, BLAST).trait(new Explosive());
    }

    private record Explosive() implements Trait {
        @Override
        public void onDeath(Unit bomber) {
            bomber.neighbours().forEach(victim -> bomber.damage(victim, bomber.get(BLAST)));
        }
    }
}
