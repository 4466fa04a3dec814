package dev.cellwar.rules.tactics;

import java.util.function.BiFunction;

/** Carries out a marching order by a plug-in's own way of moving, with no route. */
record FreeMarch(BiFunction<Unit, Cell, Cell> next) implements UnitAbility {
    @Override
    public String id() {
        return "free_march";
    }

    @Override
    public boolean applies(Unit actor) {
        return actor.goal().isPresent();
    }

    @Override
    public void perform(Unit actor, Unit itself) {
        Cell goal = actor.goal().orElseThrow();
        if (!actor.cell().equals(goal)) {
            Movement.displace(actor, actor.round().probe(actor.type(), () -> next.apply(actor, goal)));
        }
        if (actor.cell().equals(goal)) {
            March.end(actor);
        }
    }
}
