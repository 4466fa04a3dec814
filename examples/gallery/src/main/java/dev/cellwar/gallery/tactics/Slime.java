package dev.cellwar.gallery.tactics;

import static dev.cellwar.rules.tactics.Action.march;
import static dev.cellwar.rules.tactics.Action.strike;
import static dev.cellwar.rules.tactics.Attributes.HP;
import static dev.cellwar.rules.tactics.Attributes.STRENGTH;

import dev.cellwar.rules.tactics.Spawn;
import dev.cellwar.rules.tactics.Trait;
import dev.cellwar.rules.tactics.Unit;
import dev.cellwar.rules.tactics.UnitPlugin;
import dev.cellwar.rules.tactics.UnitType;

/** Strikes, and when it dies leaves two slimes with half the hit points that it began with. */
public final class Slime implements UnitPlugin {
    @Override
    public UnitType unit() {
        return UnitType.named("slime")
                .fields(HP, STRENGTH)
                .trait(new Splitting())
                .actions(strike(STRENGTH), march());
    }

    private record Splitting() implements Trait {
        @Override
        public void onDeath(Unit slime) {
            if (slime.startingHp() >= 2) {
                Spawn half = Spawn.like(slime).with(HP, slime.startingHp() / 2).atOrBeside(slime.cell());
                slime.spawn(half);
                slime.spawn(half);
            }
        }
    }
}
