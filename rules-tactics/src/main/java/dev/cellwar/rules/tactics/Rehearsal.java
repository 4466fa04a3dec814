package dev.cellwar.rules.tactics;

import dev.cellwar.core.world.Effect;
import dev.cellwar.core.world.World;
import java.util.ArrayList;
import java.util.List;

/**
 * Tells whether a cast that does not say whom it is for would help or harm a unit, by trying it and the first round
 * of its effects in a probe. So a healer or a curse that was written with no thought of sides still respects them.
 */
final class Rehearsal {
    private final Unit target;
    private final List<Effect<UnitType>> caused = new ArrayList<>();
    private boolean helps;
    private boolean harms;

    private Rehearsal(Unit target) {
        this.target = target;
    }

    /** Refuses harm to an ally, and help from a team's unit to an enemy. */
    static boolean suitsSides(UnitAbility ability, Unit actor, Unit target) {
        Round round = actor.round();
        boolean ally = actor.isAllyOf(target);
        if (!round.uses(Feature.SIDES) || (!ally && actor.team().isEmpty())) {
            return true;
        }
        Rehearsal rehearsal = new Rehearsal(target);
        round.rehearse(rehearsal, actor.type(), () -> {
            if (ability.canTarget(actor, target)) {
                ability.perform(actor, target);
            }
            for (Effect<UnitType> effect : List.copyOf(rehearsal.caused)) {
                ActiveEffect active = new ActiveEffect(round, effect);
                active.type().work(active);
            }
        });
        return rehearsal.helps == rehearsal.harms || rehearsal.helps == ally;
    }

    void noteDamage(Unit victim) {
        harms |= victim.equals(target);
    }

    void noteHealing(Unit patient) {
        helps |= patient.equals(target);
    }

    void noteEffect(LastingEffect type, Unit source, Unit bearer, long power) {
        // The effect is kept by a world of its own, so that the battle never has it.
        caused.add(World.<UnitType>open(0, 0).effects().add(type, source.entity(), bearer.entity(), power));
    }
}
