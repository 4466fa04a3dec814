package dev.cellwar.gallery.tactics;

import static dev.cellwar.rules.tactics.Action.cast;
import static dev.cellwar.rules.tactics.Attributes.HP;
import static dev.cellwar.rules.tactics.Attributes.RANGE;

import dev.cellwar.rules.tactics.ActiveEffect;
import dev.cellwar.rules.tactics.LastingEffect;
import dev.cellwar.rules.tactics.Unit;
import dev.cellwar.rules.tactics.UnitAbility;
import dev.cellwar.rules.tactics.UnitPlugin;
import dev.cellwar.rules.tactics.UnitType;

/** Makes an enemy in range lose its next turn. That enemy cannot be stunned in the two rounds after the lost turn. */
public final class Stunner implements UnitPlugin {
    // An effect's first round is the one that causes it.
    private static final Dazed THIS_ROUND_AND_TWO = new Dazed("dazed", 3);
    private static final Dazed NEXT_ROUND_AND_TWO = new Dazed("dazed", 4);

    @Override
    public UnitType unit() {
        return UnitType.named("stunner")
                .fields(HP, RANGE)
                .causes(THIS_ROUND_AND_TWO)
                .actions(cast(UnitAbility.of("stun", Stunner::stun))
                        .onEnemies()
                        .on((stunner, target) -> !target.isUnder(THIS_ROUND_AND_TWO)));
    }

    private static void stun(Unit stunner, Unit target) {
        target.loseTurn();
        stunner.cause(target.hasHadTurn() ? NEXT_ROUND_AND_TWO : THIS_ROUND_AND_TWO, target, 0);
    }

    private record Dazed(String id, int rounds) implements LastingEffect {
        @Override
        public void work(ActiveEffect effect) {}
    }
}
