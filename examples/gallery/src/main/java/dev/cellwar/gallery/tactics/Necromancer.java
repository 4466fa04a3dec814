package dev.cellwar.gallery.tactics;

import static dev.cellwar.rules.tactics.Action.castOnFallen;
import static dev.cellwar.rules.tactics.Attributes.HP;
import static dev.cellwar.rules.tactics.Attributes.RANGE;

import dev.cellwar.rules.tactics.Spawn;
import dev.cellwar.rules.tactics.Unit;
import dev.cellwar.rules.tactics.UnitAbility;
import dev.cellwar.rules.tactics.UnitPlugin;
import dev.cellwar.rules.tactics.UnitType;

/** Raises a unit that died in range, with half its starting hit points rounded up. Nobody is raised twice. */
public final class Necromancer implements UnitPlugin {
    @Override
    public UnitType unit() {
        return UnitType.named("necromancer")
                .fields(HP, RANGE)
                .actions(castOnFallen(UnitAbility.of("raise", (necromancer, dead) -> necromancer.spawn(risen(dead))))
                        .on(Necromancer::canRaise));
    }

    private static boolean canRaise(Unit necromancer, Unit dead) {
        return !dead.wasRaised() && necromancer.isFree(dead.cell()) && necromancer.canSpawn(risen(dead));
    }

    private static Spawn risen(Unit dead) {
        return Spawn.raising(dead).with(HP, (dead.startingHp() + 1) / 2);
    }
}
