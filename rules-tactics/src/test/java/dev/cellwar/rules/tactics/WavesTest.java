package dev.cellwar.rules.tactics;

import static dev.cellwar.rules.tactics.Action.march;
import static dev.cellwar.rules.tactics.Action.strike;
import static dev.cellwar.rules.tactics.Arena.HERO;
import static dev.cellwar.rules.tactics.Arena.ability;
import static dev.cellwar.rules.tactics.Arena.arena;
import static dev.cellwar.rules.tactics.Arena.once;
import static dev.cellwar.rules.tactics.Arena.play;
import static dev.cellwar.rules.tactics.Attributes.STRENGTH;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.PluginException;
import dev.cellwar.core.world.Modifier;
import dev.cellwar.core.world.Range;
import dev.cellwar.core.world.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class WavesTest {
    private static final Trait COUNTER_ATTACK = new Trait() {
        @Override
        public void onHitTaken(Unit unit, Blow blow) {
            if (unit.isAlive()) {
                unit.damage(blow.attacker(), unit.get(STRENGTH));
            }
        }
    };

    @Test
    void eachReactionIsCalledOnceForTheMergedHitInSpawningOrder() {
        List<String> calls = new ArrayList<>();
        Tag frost = new Tag("frost");
        UnitType witness = UnitType.named("witness").trait(new Trait() {
            @Override
            public void onHitTaken(Unit unit, Blow blow) {
                calls.add(unit + " " + blow.damage() + " " + blow.hpLost() + " " + blow.has(frost) + " by "
                        + blow.attacker());
            }

            @Override
            public void onDeath(Unit unit) {
                calls.add(unit + " died at " + unit.cell().x());
            }
        });
        UnitType hero = once(unit -> {
            unit.damage(unit.neighbours().get(1), 2);
            unit.damage(unit.neighbours().get(0), 1);
            unit.damage(unit.neighbours().get(1), 3, frost);
        });

        Battles.log(arena(9, List.of(hero, witness), "hero 1 1 0 9", "witness 8 0 0 9", "witness 2 2 0 4"));

        assertThat(calls)
                .containsExactly(
                        "witness 8 1 1 false by hero 1", "witness 2 5 4 true by hero 1", "witness 2 died at 2");
    }

    @Test
    void counterAttacksAlternateUntilOneDies() {
        assertThat(play(9, HERO.trait(COUNTER_ATTACK).actions(strike(STRENGTH)), "hero 1 0 0 3 2", "hero 2 1 0 3 1"))
                .isEqualTo("[1] ATTACKED 1 2 2 1\n[1] ATTACKED 2 1 1 2\n[1] ATTACKED 1 2 2 0\n[1] DIED 2\n");
    }

    @Test
    void anEndlessChainNamesItsUnits() {
        assertThatThrownBy(() ->
                        play(9, HERO.trait(COUNTER_ATTACK).actions(strike(STRENGTH)), "hero 4 0 0 3", "hero 7 1 0 3"))
                .isInstanceOf(BattleLimitException.class)
                .hasMessage(
                        "round 1: an endless chain of reactions by hero 4, hero 7, which is not over after 1000 waves");
    }

    @Test
    void aChainThatDoublesIsStoppedBeforeItFillsTheMemory() {
        UnitType hero = HERO.actions(march()).trait(new Trait() {
            @Override
            public void onMove(Unit unit, Cell from) {
                unit.moveTo(new Cell(5, 5));
                unit.moveTo(new Cell(6, 6));
            }
        });

        assertThatThrownBy(() -> play(1, hero, "hero 1 0 0 1", "MARCH 1 1 1"))
                .hasMessageEndingWith("by hero 1, which grows with each wave");
    }

    @Test
    void whatIsAskedForInAProbeIsDropped() {
        UnitType angry = HERO.trait(new Trait() {
            @Override
            public long damageTaken(Unit unit, Hit hit) {
                unit.set(STRENGTH, unit.get(STRENGTH) + 1);
                unit.neighbours().forEach(other -> unit.damage(other, unit.get(STRENGTH)));
                return hit.amount();
            }
        });

        assertThat(play(1, angry, "swordsman 1 0 0 9 1", "hero 2 1 0 9"))
                .isEqualTo("[1] ATTACKED 2 1 1 8\n[1] ATTACKED 1 2 1 8\n");
    }

    @Test
    void aProbeDrawsNothingAndALuckyDodgeDoesNotEndTheBattle() {
        UnitType dodger = HERO.trait(new Trait() {
            @Override
            public long damageTaken(Unit unit, Hit hit) {
                return unit.chance().below(2) == 0 ? 0 : hit.amount();
            }
        });

        assertThat(Battles.log(arena(9, List.of(dodger), "swordsman 1 0 0 9 1", "hero 2 1 0 1"), 0, 1))
                .isEqualTo("[1] ATTACKED 1 2 0 1\n[2] ATTACKED 1 2 1 0\n[2] DIED 2\n");
    }

    @Test
    void aFaultNamesThePluginWhoseCodeThrewAndNotTheUnitWhoseTurnItWas() {
        Supplier<Long> fault = () -> {
            throw new BadInputException("oops");
        };
        List<UnitType> faulty = List.of(
                HERO.aura(Aura.modifying(hero -> Modifier.plus(STRENGTH, fault.get()))),
                HERO.trait(new Trait() {
                    @Override
                    public Range targetedAt(Tag kind, Range usual) {
                        return usual.shifted(fault.get());
                    }
                }),
                HERO.trait(new Trait() {
                    @Override
                    public long damageTaken(Unit unit, Hit hit) {
                        return fault.get();
                    }
                }),
                HERO.trait(new Trait() {
                    @Override
                    public void onHitTaken(Unit unit, Blow blow) {
                        unit.heal(unit, fault.get());
                    }
                }));

        for (UnitType hero : faulty) {
            assertThatThrownBy(() -> play(1, hero, "swordsman 1 0 0 9 1", "hero 2 1 0 9"))
                    .isInstanceOf(PluginException.class)
                    .hasMessageStartingWith("unit hero failed");
        }
    }

    @Test
    void aUnitThatIsKeptPastItsRoundIsRefused() {
        List<Unit> kept = new ArrayList<>();
        UnitType hoarder = HERO.actions(strike(ability((hero, target) -> {
            kept.add(hero);
            kept.get(0).damage(target, 1);
        })));

        assertThatThrownBy(() -> play(2, hoarder, "hero 1 0 0 9", "post 2 1 0 9"))
                .hasMessageContaining("an earlier round");
    }

    @Test
    void aKillCanEarnAnotherTurnButNotWithoutEnd() {
        UnitType berserker = HERO.actions(strike(STRENGTH).choosingLowest((hero, target) -> 0))
                .trait(new Trait() {
                    @Override
                    public void onHitDealt(Unit unit, Blow blow) {
                        if (blow.killed() || blow.damage() == 0) {
                            unit.gainTurn();
                        }
                    }
                });

        assertThat(play(1, berserker, "hero 1 1 0 9 2", "post 2 0 0 1", "post 3 2 0 9"))
                .isEqualTo("[1] ATTACKED 1 2 2 0\n[1] DIED 2\n[1] ATTACKED 1 3 2 7\n");
        assertThatThrownBy(() -> play(1, berserker, "hero 1 1 0 9 0", "post 2 0 0 1"))
                .isInstanceOf(BattleLimitException.class)
                .hasMessageContaining("endless chain of turns by hero 1");
    }

    @Test
    void whatTheStartOfATurnAsksForLandsBeforeTheUnitActs() {
        UnitType bleeding = HERO.actions(strike(STRENGTH)).trait(new Trait() {
            @Override
            public void onTurnStart(Unit unit) {
                unit.damage(unit, 1);
            }
        });

        assertThat(play(9, bleeding, "hero 1 0 0 2 1", "post 2 1 0 9"))
                .isEqualTo("[1] ATTACKED 1 1 1 1\n[1] ATTACKED 1 2 1 8\n[2] ATTACKED 1 1 1 0\n[2] DIED 1\n");
    }
}
