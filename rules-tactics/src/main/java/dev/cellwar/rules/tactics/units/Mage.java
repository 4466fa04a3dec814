package dev.cellwar.rules.tactics.units;

import static dev.cellwar.rules.tactics.Action.march;
import static dev.cellwar.rules.tactics.Action.shoot;
import static dev.cellwar.rules.tactics.Attributes.CHANCE;
import static dev.cellwar.rules.tactics.Attributes.HP;
import static dev.cellwar.rules.tactics.Attributes.RANGE;

import dev.cellwar.core.world.Area;
import dev.cellwar.core.world.Attribute;
import dev.cellwar.rules.tactics.ActiveEffect;
import dev.cellwar.rules.tactics.LastingEffect;
import dev.cellwar.rules.tactics.Tags;
import dev.cellwar.rules.tactics.Unit;
import dev.cellwar.rules.tactics.UnitAbility;
import dev.cellwar.rules.tactics.UnitPlugin;
import dev.cellwar.rules.tactics.UnitType;
import java.util.List;

/** Shoots from a distance, neighbours or not, and sometimes raises a wall of fire. */
public final class Mage implements UnitPlugin {
    /** The damage of a shot. */
    public static final Attribute SPIRIT = new Attribute("spirit");

    /** The damage that a firewall deals each round. */
    public static final Attribute FIREWALL = new Attribute("firewall");

    @Override
    public UnitType unit() {
        return UnitType.named("mage")
                .fields(HP, SPIRIT, RANGE, CHANCE, FIREWALL)
                .actions(shoot(SPIRIT).orWithChance(CHANCE, new Firewall()), march());
    }

    private static boolean burnsAny(List<Unit> units, long damage) {
        return units.stream().anyMatch(unit -> unit.isHurtBy(damage, Tags.FIRE));
    }

    private record Firewall() implements UnitAbility {
        @Override
        public String id() {
            return "firewall";
        }

        @Override
        public void perform(Unit actor, Unit target) {
            actor.cause(new FirewallEffect(), wall(actor.area(), target.area()), actor.get(FIREWALL));
        }

        @Override
        public boolean couldHarm(Unit actor, List<Unit> inRange) {
            long damage = actor.get(FIREWALL);
            return damage > 0
                    && inRange.stream()
                            .anyMatch(target -> burnsAny(actor.standingOn(wall(actor.area(), target.area())), damage));
        }

        @Override
        public List<LastingEffect> effects() {
            return List.of(new FirewallEffect());
        }

        /** Returns three cells centred on the target, across the longer axis of the shot: a column on a tie. */
        private static Area wall(Area from, Area to) {
            return Math.abs(to.x() - from.x()) >= Math.abs(to.y() - from.y())
                    ? new Area(to.x(), to.y() - 1, 1, 3)
                    : new Area(to.x() - 1, to.y(), 3, 1);
        }
    }

    private record FirewallEffect() implements LastingEffect {
        @Override
        public String id() {
            return "firewall";
        }

        @Override
        public int rounds() {
            return 5;
        }

        @Override
        public void work(ActiveEffect effect) {
            effect.units().forEach(victim -> effect.damage(victim, effect.power(), Tags.FIRE));
        }

        @Override
        public boolean hasWorkLeft(ActiveEffect effect) {
            return burnsAny(effect.units(), effect.power());
        }
    }
}
