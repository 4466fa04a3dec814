package dev.cellwar.rules.tactics;

import dev.cellwar.core.world.Attribute;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** An ability that does nothing but put an effect on its target. It goes by the effect's name. */
record Spell(LastingEffect effect, @Nullable Attribute power, Predicate<Unit> targetTest) implements UnitAbility {
    @Override
    public String id() {
        return effect.id();
    }

    @Override
    public boolean canTarget(Unit actor, Unit target) {
        return targetTest.test(target) && !target.isUnder(effect);
    }

    @Override
    public void perform(Unit actor, Unit target) {
        actor.cause(effect, target, power == null ? 0 : actor.get(power));
    }

    @Override
    public List<LastingEffect> effects() {
        return List.of(effect);
    }
}
