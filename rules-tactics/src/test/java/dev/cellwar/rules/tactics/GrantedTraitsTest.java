package dev.cellwar.rules.tactics;

import static dev.cellwar.rules.tactics.Arena.HERO;
import static dev.cellwar.rules.tactics.Arena.arena;
import static dev.cellwar.rules.tactics.Arena.once;
import static dev.cellwar.rules.tactics.Arena.play;
import static dev.cellwar.rules.tactics.Attributes.RANGE;
import static dev.cellwar.rules.tactics.Attributes.STRENGTH;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Match;
import dev.cellwar.core.world.Modifier;
import dev.cellwar.core.world.Tag;
import dev.cellwar.rules.tactics.BattleView.ModifiedValue;
import dev.cellwar.rules.tactics.BattleView.UnitView;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Traits that come from auras and conditions. */
class GrantedTraitsTest {
    record Granting(String id, int rounds, Function<ActiveEffect, Trait> maker) implements Condition {
        @Override
        public Trait trait(ActiveEffect effect) {
            return maker.apply(effect);
        }
    }

    @Test
    void aTauntNarrowsTheTargetsOfEnemiesThatCanReachIt() {
        UnitType taunter = HERO.aura(Aura.granting(hero -> new Trait() {
                    @Override
                    public List<Unit> narrowTargets(Unit unit, Tag kind, List<Unit> valid) {
                        return valid.contains(hero) ? List.of(hero) : valid;
                    }
                })
                .within(RANGE)
                .onEnemies());

        assertThat(play(1, taunter, "mage 1 0 0 9 1 9 0 0", "post 2 2 0 9", "hero 3 0 4 9 0 4"))
                .isEqualTo("[1] ATTACKED 1 3 1 8\n");
        assertThat(play(1, taunter, "swordsman 1 0 0 9 1", "post 2 1 0 9", "hero 3 0 4 9 0 4"))
                .isEqualTo("[1] ATTACKED 1 2 1 8\n");
    }

    @Test
    void anAuraHearsOfTheDeathsInItsReach() {
        UnitType ghoul = HERO.aura(Aura.granting(hero -> new Trait() {
                    @Override
                    public void onDeath(Unit dead) {
                        hero.moveTo(dead.cell());
                    }
                })
                .within(RANGE));

        assertThat(play(
                        9,
                        ghoul,
                        "swordsman 1 0 0 9 1",
                        "post 2 1 0 1",
                        "hero 3 1 5 9 0 4",
                        "hero 4 1 9 9 0 9",
                        "TEAM 1 0",
                        "TEAM 4 0"))
                .isEqualTo("[1] ATTACKED 1 2 1 0\n[1] DIED 2\n[1] MOVED 4 1 0\n");
    }

    @Test
    void aurasThatChangeEachOthersFieldsSeeBaseValues() {
        UnitType choir = HERO.aura(Aura.modifying(hero -> Modifier.plus(STRENGTH, hero.get(STRENGTH))));

        assertThat(Match.start(arena(1, List.of(choir), "hero 1 0 0 1 2", "hero 2 1 0 1 5"), 1)
                        .reveal()
                        .units())
                .flatExtracting(UnitView::modified)
                .containsExactly(new ModifiedValue("strength", 2, 7), new ModifiedValue("strength", 5, 7));
    }

    @Test
    void anAuraCanDenyAnArea() {
        UnitType sentinel = HERO.aura(Aura.granting(hero -> new Trait() {
                    @Override
                    public boolean mayMove(Unit unit, Cell to) {
                        return hero.area().distanceTo(to.area()) > 2;
                    }
                })
                .within(3));

        assertThat(play(9, sentinel, "swordsman 1 0 0 9 1", "hero 2 5 1 9", "MARCH 1 9 0"))
                .isEqualTo("[1] MOVED 1 1 0\n[2] MOVED 1 2 0\n");
    }

    @Test
    void aConditionOnCellsIsATrap() {
        Granting trap = new Granting("trap", 99, effect -> new Trait() {
            @Override
            public void onMove(Unit unit, Cell from) {
                effect.damage(unit, effect.power());
                effect.end();
            }
        });
        UnitType trapper =
                once(hero -> hero.cause(trap, new Cell(2, 0).area(), 4)).causes(trap);

        assertThat(play(9, trapper, "hero 1 9 9 9", "swordsman 2 0 0 9 1", "MARCH 2 3 0"))
                .containsOnlyOnce("ATTACKED")
                .contains("[2] MOVED 2 2 0\n[2] ATTACKED 1 2 4 5\n");
    }

    @Test
    void aBattleWaitsForAUnitThatIsHiddenForAWhile() {
        Granting smoke = new Granting("smoke", 3, effect -> new Trait() {
            @Override
            public boolean isTargetableBy(Unit unit, Unit actor, Tag kind) {
                return false;
            }
        });

        assertThat(play(
                        9,
                        once(hero -> hero.cause(smoke, hero, 0)).causes(smoke),
                        "hero 1 0 0 1",
                        "swordsman 2 1 0 9 1"))
                .isEqualTo("[1] ABILITY_USED 1 act\n[4] ATTACKED 2 1 1 0\n[4] DIED 1\n");
    }

    @Test
    void aPiercingHitIgnoresArmourAndAnAttackersTraitComesFirst() {
        UnitType armoured = UnitType.named("armoured").trait(new Trait() {
            @Override
            public long damageTaken(Unit unit, Hit hit) {
                return hit.amount() - 3;
            }
        });
        UnitType hero = once(unit -> {
                    unit.damage(unit.neighbours().get(0), 2);
                    unit.damage(unit.neighbours().get(1), 2, Tags.PIERCING);
                })
                .trait(new Trait() {
                    @Override
                    public long damageDealt(Unit unit, Unit target, Hit hit) {
                        return 2 * hit.amount();
                    }
                });

        assertThat(Battles.log(
                        arena(1, List.of(hero, armoured), "hero 1 1 0 9", "armoured 2 0 0 9", "armoured 3 2 0 9")))
                .endsWith("[1] ATTACKED 1 2 1 8\n[1] ATTACKED 1 3 4 5\n");
    }
}
