package dev.cellwar.rules.tactics;

import dev.cellwar.core.world.Attribute;
import dev.cellwar.core.world.Tag;
import java.util.List;

/** A usual attack: plain damage, with no line of its own in the log. */
record PlainAttack(String id, Attribute damage, Tag kind) implements UnitAbility {
    @Override
    public void perform(Unit actor, Unit target) {
        actor.damage(target, actor.get(damage), kind);
    }

    @Override
    public boolean couldHarm(Unit actor, List<Unit> inRange) {
        long amount = actor.get(damage);
        return amount > 0 && inRange.stream().anyMatch(target -> target.isHurtBy(amount, kind));
    }
}
