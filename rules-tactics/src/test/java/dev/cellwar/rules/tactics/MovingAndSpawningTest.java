package dev.cellwar.rules.tactics;

import static dev.cellwar.rules.tactics.Action.march;
import static dev.cellwar.rules.tactics.Action.onItself;
import static dev.cellwar.rules.tactics.Arena.HERO;
import static dev.cellwar.rules.tactics.Arena.ability;
import static dev.cellwar.rules.tactics.Arena.arena;
import static dev.cellwar.rules.tactics.Arena.once;
import static dev.cellwar.rules.tactics.Arena.play;
import static dev.cellwar.rules.tactics.Attributes.HP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.Match;
import dev.cellwar.core.world.Tag;
import dev.cellwar.rules.tactics.units.Swordsman;
import dev.cellwar.rules.tactics.units.Tower;
import java.util.List;
import org.junit.jupiter.api.Test;

class MovingAndSpawningTest {
    private static final UnitPlugin ROCK = () -> UnitType.named("rock").invulnerable();

    @Test
    void aMoveToATakenCellOrOffTheMapIsRefusedAndOthersLandInOrder() {
        UnitType hero = once(unit -> {
            Unit post = unit.neighbours().get(0);
            unit.moveTo(post.cell());
            unit.moveTo(new Cell(-1, 0));
            unit.moveTo(new Cell(Long.MAX_VALUE, 0));
            unit.damage(post, 9);
            post.moveTo(new Cell(5, 5));
            unit.moveTo(post.cell());
        });

        assertThat(play(9, hero, "hero 1 0 0 9", "post 2 1 0 9"))
                .endsWith("act\n[1] ATTACKED 1 2 9 0\n[1] DIED 2\n[1] MOVED 1 1 0\n");
    }

    @Test
    void twoUnitsChangePlacesAndTheMarcherPlansAgain() {
        UnitType hero = once(unit -> unit.swapWith(unit.unitsWithin(9).get(0)));

        assertThat(play(2, hero, "swordsman 2 0 0 9 1", "hero 1 5 5 9", "MARCH 2 9 0"))
                .isEqualTo(
                        "[1] MOVED 2 1 0\n[1] ABILITY_USED 1 act\n[1] MOVED 1 1 0\n[1] MOVED 2 5 5\n[2] MOVED 2 6 4\n");
    }

    @Test
    void aCarrierTakesAlongTheUnitThatItRemembers() {
        Tag cargo = new Tag("cargo");
        UnitType carrier = HERO.flying().actions(march(3)).trait(new Trait() {
            @Override
            public void onTurnStart(Unit unit) {
                unit.unitsWithin(0).forEach(passenger -> unit.remember(cargo, passenger));
            }

            @Override
            public void onMove(Unit unit, Cell from) {
                unit.remembered(cargo).forEach(passenger -> passenger.moveTo(unit.cell()));
            }
        });

        assertThat(play(1, carrier, "hero 1 0 0 9", "post 2 0 0 9", "MARCH 1 9 0"))
                .isEqualTo("[1] MOVED 1 3 0\n[1] MOVED 2 3 0\n");
    }

    @Test
    void aUnitCanOrderAMarch() {
        assertThat(play(
                        2,
                        once(unit -> unit.unitsWithin(9).forEach(other -> other.marchTo(new Cell(6, 0)))),
                        "hero 1 0 0 9",
                        "swordsman 2 5 0 9 1",
                        "post 3 0 5 9"))
                .endsWith("act\n[1] MARCH_STARTED 2 5 0 6 0\n[1] MOVED 2 6 0\n[1] MARCH_ENDED 2 6 0\n");
    }

    @Test
    void marchersGoRoundAFixedObstacleThatIsSpawned() {
        UnitType mason = once(unit -> unit.spawn(Spawn.of(ROCK).with(HP, 1).at(new Cell(3, 0))))
                .spawns(ROCK);

        assertThat(play(99, mason, "swordsman 1 0 0 9 1", "hero 2 9 9 9", "MARCH 1 5 0"))
                .contains("[1] SPAWNED 3 rock 3 0", "[3] MOVED 1 3 1", "[5] MARCH_ENDED 1 5 0");
    }

    @Test
    void aMarcherThatWasShutInGoesOnWhenTheObstacleDiesOrMoves() {
        String[] lines = {"CREATE_MAP 12 2", "swordsman 1 0 0 9 1", "tower 2 3 0 1 0 0", "hero 3 8 1 9", "MARCH 1 5 0"};

        assertThat(play(99, once(unit -> unit.unitsWithin(4).forEach(Unit::die)), lines))
                .endsWith("[6] MARCH_ENDED 1 5 0\n");
        assertThat(play(99, once(unit -> unit.unitsWithin(4).get(0).moveTo(new Cell(10, 0))), lines))
                .endsWith("[6] MARCH_ENDED 1 5 0\n");
    }

    @Test
    void marchersLearnOfAFallenObstacleInTheNextRoundWhoeverActsFirst() {
        UnitType sapper = once(unit -> unit.unitsWithin(4).forEach(Unit::die));
        String log = play(
                2,
                sapper,
                "CREATE_MAP 12 2",
                "tower 1 3 0 1 0 0",
                "hero 2 8 1 9",
                "swordsman 3 0 0 9 1",
                "MARCH 3 5 0");

        assertThat(log).endsWith("[1] DIED 1\n[2] MOVED 3 1 0\n");
    }

    @Test
    void aLargeUnitIsSpawnedOnTheFirstSquareWithRoom() {
        UnitType mason =
                once(unit -> unit.spawn(Spawn.of(new Tower()).with(HP, 1))).spawns(new Tower());

        assertThat(play(1, mason, "hero 4294967295 0 0 9")).endsWith("[1] SPAWNED 4294967296 tower 1 0\n");
    }

    @Test
    void aReplayNamesTheSpawnedTypesThatAreInstalledAndAnUndeclaredOneIsRefused() {
        UnitType mason = once(unit -> unit.spawn(Spawn.of(ROCK).with(HP, 1)));

        assertThat(arena(1, List.of(mason.spawns(ROCK).spawns(new Tower())), "hero 1 0 0 9")
                        .unitsInUse())
                .containsExactly("hero", "tower");
        assertThatThrownBy(() -> play(1, mason, "hero 1 0 0 9"))
                .hasMessageContainingAll("unit hero failed", "does not name rock in spawns()");
    }

    @Test
    void runawaySpawningNamesTheType() {
        UnitType swarm = HERO.flying().actions(onItself(ability((hero, itself) -> hero.spawn(Spawn.like(hero)))));

        assertThatThrownBy(() -> play(99, swarm, "hero 1 0 0 9"))
                .isInstanceOf(BattleLimitException.class)
                .hasMessageContainingAll("round 14: runaway spawning", "another hero when 10010 units are alive");
    }

    @Test
    void aUnitCanRiseAgainOnATimer() {
        LastingEffect embers = new LastingEffect() {
            @Override
            public String id() {
                return "embers";
            }

            @Override
            public int rounds() {
                return 3;
            }

            @Override
            public void work(ActiveEffect effect) {
                if (effect.roundsLeft() == 1) {
                    effect.source().spawn(Spawn.raising(effect.source()).then(risen -> risen.damage(risen, 1)));
                }
            }
        };
        UnitType phoenix = HERO.causes(embers).trait(new Trait() {
            @Override
            public void onDeath(Unit unit) {
                if (!unit.wasRaised()) {
                    unit.cause(embers, unit.area(), 1);
                }
            }
        });

        assertThat(play(99, phoenix, "swordsman 1 0 0 9 5", "hero 2 1 0 5"))
                .endsWith(
                        "[1] DIED 2\n[3] SPAWNED 3 hero 1 0\n[3] ATTACKED 3 3 1 4\n[4] ATTACKED 1 3 5 0\n[4] DIED 3\n");
    }

    @Test
    void aGroundUnitThatWouldBecomeAFlierIsToldWhatToDo() {
        UnitPlugin moth = () -> UnitType.named("moth").flying();
        UnitType grub = once(unit -> unit.become(Spawn.of(moth))).spawns(moth);

        assertThatThrownBy(() -> Battles.finish(Match.start(arena(9, List.of(grub), "hero 1 0 0 7 4"), 1)))
                .hasMessageContainingAll("hero 1 cannot become moth", "use die() and spawn()");
    }

    @Test
    void aUnitThatChangesShapeKeepsItsIdAndHitPoints() {
        UnitType druid = once(unit -> unit.become(Spawn.of(new Swordsman()).with(Swordsman.RENDING, 1)))
                .spawns(new Swordsman());
        Match<?, BattleView> battle =
                Battles.finish(Match.start(arena(9, List.of(druid), "hero 1 0 0 7 4", "post 2 1 0 4"), 1));

        assertThat(battle.reveal().units())
                .extracting(unit -> unit.type() + " " + unit.id() + " " + unit.hp())
                .containsExactly("swordsman 1 7");
    }
}
