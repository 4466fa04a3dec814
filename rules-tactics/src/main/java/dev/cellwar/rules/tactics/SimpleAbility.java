package dev.cellwar.rules.tactics;

import java.util.function.BiConsumer;

/** An ability that is a name and a function. */
record SimpleAbility(String id, BiConsumer<Unit, Unit> action) implements UnitAbility {
    @Override
    public void perform(Unit actor, Unit target) {
        action.accept(actor, target);
    }
}
