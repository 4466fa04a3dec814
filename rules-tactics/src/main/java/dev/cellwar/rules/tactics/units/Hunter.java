package dev.cellwar.rules.tactics.units;

import static dev.cellwar.rules.tactics.Action.march;
import static dev.cellwar.rules.tactics.Action.shoot;
import static dev.cellwar.rules.tactics.Action.strike;
import static dev.cellwar.rules.tactics.Attributes.CHANCE;
import static dev.cellwar.rules.tactics.Attributes.HP;
import static dev.cellwar.rules.tactics.Attributes.RANGE;
import static dev.cellwar.rules.tactics.Attributes.STRENGTH;

import dev.cellwar.core.world.Attribute;
import dev.cellwar.core.world.Tag;
import dev.cellwar.rules.tactics.ActiveEffect;
import dev.cellwar.rules.tactics.LastingEffect;
import dev.cellwar.rules.tactics.Tags;
import dev.cellwar.rules.tactics.Unit;
import dev.cellwar.rules.tactics.UnitAbility;
import dev.cellwar.rules.tactics.UnitPlugin;
import dev.cellwar.rules.tactics.UnitType;
import java.util.List;

/** Shoots from a distance, sometimes with poison, and stabs when cornered. */
public final class Hunter implements UnitPlugin {
    /** The damage of a shot. */
    public static final Attribute AGILITY = new Attribute("agility");

    /** The total damage of one poisoned arrow. */
    public static final Attribute POISON = new Attribute("poison");

    @Override
    public UnitType unit() {
        return UnitType.named("hunter")
                .fields(HP, AGILITY, STRENGTH, RANGE)
                .optionalFields(CHANCE, POISON)
                .actions(
                        shoot(AGILITY).onlyIf(Unit::hasNoNeighbour).orWithChance(CHANCE, new PoisonArrows()),
                        strike(STRENGTH),
                        march());
    }

    private record PoisonArrows() implements UnitAbility {
        @Override
        public String id() {
            return "poison_arrows";
        }

        @Override
        public void perform(Unit actor, Unit target) {
            actor.cause(new Poison(), target, actor.get(POISON));
        }

        @Override
        public boolean couldHarm(Unit actor, List<Unit> inRange) {
            long first = new Poison().portion(actor.get(POISON), 0);
            return first > 0 && inRange.stream().anyMatch(target -> target.isHurtBy(first, Tags.POISON));
        }

        @Override
        public List<LastingEffect> effects() {
            return List.of(new Poison());
        }
    }

    /** Deals its total in five portions, the larger first. Rending doubles that round's portion. */
    private record Poison() implements LastingEffect {
        @Override
        public String id() {
            return "poison";
        }

        @Override
        public int rounds() {
            return 5;
        }

        @Override
        public List<Tag> reactsTo() {
            return List.of(Tags.RENDING);
        }

        @Override
        public void work(ActiveEffect effect) {
            long damage = portion(effect.power(), effect.age()) * (effect.felt(Tags.RENDING) ? 2 : 1);
            effect.units().forEach(victim -> effect.damage(victim, damage, Tags.POISON));
        }

        @Override
        public boolean hasWorkLeft(ActiveEffect effect) {
            long next = portion(effect.power(), effect.age());
            return effect.units().stream().anyMatch(victim -> victim.isHurtBy(next, Tags.POISON));
        }

        long portion(long total, int age) {
            return total / rounds() + (age < total % rounds() ? 1 : 0);
        }
    }
}
