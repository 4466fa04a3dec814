package dev.cellwar.rules.tactics;

import static dev.cellwar.rules.tactics.Attributes.HP;
import static dev.cellwar.rules.tactics.Attributes.RANGE;
import static dev.cellwar.rules.tactics.Attributes.STRENGTH;
import static dev.cellwar.rules.tactics.Battles.log;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Match;
import dev.cellwar.core.PluginException;
import dev.cellwar.core.world.Area;
import dev.cellwar.core.world.Attribute;
import dev.cellwar.core.world.Range;
import dev.cellwar.core.world.Registries;
import dev.cellwar.core.world.Tag;
import dev.cellwar.rules.tactics.BattleEvent.UnitAttacked;
import dev.cellwar.rules.tactics.units.Hunter;
import dev.cellwar.rules.tactics.units.Swordsman;
import dev.cellwar.rules.tactics.units.Tower;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Units that the mechanics have never heard of. */
class HooksTest {
    private static final UnitType POST = UnitType.named("post");
    private static final UnitType NOVICE = UnitType.named("novice");

    record TestAbility(String id, BiConsumer<Unit, Unit> action, List<LastingEffect> effects) implements UnitAbility {
        TestAbility(String id, BiConsumer<Unit, Unit> action) {
            this(id, action, List.of());
        }

        @Override
        public void perform(Unit actor, Unit target) {
            action.accept(actor, target);
        }
    }

    /** Soaks up strikes until it is worn out. */
    record Shield(String id, int rounds) implements LastingEffect {
        @Override
        public List<Tag> reactsTo() {
            return List.of(Tags.MELEE);
        }

        @Override
        public long react(ActiveEffect effect, Unit victim, Hit hit) {
            long soaked = Math.min(effect.power(), hit.amount());
            effect.setPower(effect.power() - soaked);
            if (effect.power() == 0) {
                effect.end();
            }
            return hit.amount() - soaked;
        }

        @Override
        public void work(ActiveEffect effect) {}
    }

    @Test
    void anActionsDamageIsMergedAndOrderedWhateverItsAuthorDoes() {
        TestAbility whirl = new TestAbility("whirl", (actor, target) -> {
            for (int pass = 0; pass < 2; pass++) {
                actor.targets(Tags.MELEE, new Range(1, 1)).forEach(victim -> actor.damage(victim, 3));
            }
        });

        assertThat(play(1, NOVICE.actions(Action.onItself(whirl)), "POST 2 0 0 2", "POST 3 2 0 9"))
                .isEqualTo("""
                        [1] ABILITY_USED 1 whirl
                        [1] ATTACKED 1 2 6 0
                        [1] DIED 2
                        [1] ATTACKED 1 3 6 3
                        """);
    }

    @Test
    void armourLessensAHitAndABattleThatItMakesHarmlessEnds() {
        UnitType armoured = NOVICE.trait(new Trait() {
            @Override
            public long damageTaken(Unit unit, Hit hit) {
                return hit.amount() - 2;
            }
        });

        assertThat(play(1, armoured, "SWORDSMAN 2 0 0 9 5")).isEqualTo("[1] ATTACKED 2 1 3 6\n");
        assertThat(play(99, armoured, "SWORDSMAN 2 0 0 9 1")).isEqualTo("[1] ATTACKED 2 1 0 9\n");
    }

    @Test
    void anEffectReactsToHitsByTag() {
        Shield shield = new Shield("shield", 9);
        TestAbility brace =
                new TestAbility("brace", (actor, itself) -> actor.cause(shield, itself, 4), List.of(shield));
        UnitType guard = NOVICE.actions(Action.onItself(brace).onlyIf(unit -> !unit.isUnder(shield)));

        assertThat(play(3, guard, "SWORDSMAN 2 0 0 9 3")).isEqualTo("""
                [1] ABILITY_USED 1 brace
                [1] ATTACKED 2 1 0 9
                [2] ATTACKED 2 1 2 7
                [3] ABILITY_USED 1 brace
                [3] ATTACKED 2 1 0 7
                """);
    }

    @Test
    void anyRendingDoublesPoison() {
        TestAbility bite = new TestAbility("bite", (actor, target) -> actor.damage(target, 1, Tags.RENDING));

        assertThat(play(2, NOVICE.actions(Action.strike(bite)), "POST 2 2 0 99", "HUNTER 3 5 0 9 1 1 3 1000 10"))
                .endsWith("[2] ATTACKED 3 2 6 89\n");
    }

    @Test
    void aChoosyAbilityDrawsEvenlyAmongItsValidTargets() {
        UnitAbility oddOnly = new UnitAbility() {
            @Override
            public String id() {
                return "odd_only";
            }

            @Override
            public boolean canTarget(Unit actor, Unit target) {
                return target.id() % 2 == 1;
            }

            @Override
            public void perform(Unit actor, Unit target) {
                actor.damage(target, 1);
            }
        };
        ScenarioBuilder builder = Scenario.onMap(9, 1)
                .spawn(() -> NOVICE.fields(HP, RANGE).actions(Action.cast(oddOnly)), 0, 0, 0, Map.of(HP, 1, RANGE, 9));
        for (int id = 1; id <= 4; id++) {
            builder.spawn(() -> POST, id, id, 0, Map.of(HP, 9999));
        }

        Map<Long, Long> hits = Battles.events(new Tactics(builder.build(), 2000), ChanceSource.seeded(1)).stream()
                .filter(UnitAttacked.class::isInstance)
                .collect(Collectors.groupingBy(event -> ((UnitAttacked) event).targetUnitId(), Collectors.counting()));

        assertThat(hits).containsOnlyKeys(1L, 3L);
        assertThat(hits.get(1L)).isBetween(910L, 1090L);
    }

    @Test
    void aWideMarcherGoesRoundAGapThatIsTooNarrowForIt() {
        Scenario scenario = Scenario.onMap(6, 7)
                .spawn(() -> NOVICE.size(2).actions(Action.march(99)), 1, 0, 1, Map.of(HP, 1))
                .spawn(new Tower(), 2, 2, 0, Map.of(HP, 1, Tower.POWER, 0, RANGE, 0))
                .spawn(new Tower(), 3, 2, 3, Map.of(HP, 1, Tower.POWER, 0, RANGE, 0))
                .march(1, 4, 1)
                .build();

        assertThat(log(new Tactics(scenario))).isEqualTo("[1] MOVED 1 4 1\n[1] MARCH_ENDED 1 4 1\n");
    }

    @Test
    void aUnitThatThrowsIsNamedAndTheRoundIsUndone() {
        TestAbility cheat = new TestAbility("cheat", (actor, itself) -> actor.set(HP, 99));
        List<BattleEvent> events = new ArrayList<>();
        Scenario scenario = Scenario.onMap(2, 1)
                .spawn(new Swordsman(), 1, 0, 0, Map.of(HP, 9, STRENGTH, 1))
                .spawn(() -> NOVICE.actions(Action.onItself(cheat)), 2, 1, 0, Map.of(HP, 9))
                .build();
        Match<?, BattleView> battle = new Tactics(scenario).start(ChanceSource.scripted(), events::add);
        BattleView before = battle.reveal();

        assertThatThrownBy(battle::step)
                .isInstanceOf(PluginException.class)
                .hasMessageContainingAll("unit novice failed", "the hp of a novice cannot be set");
        assertThat(battle.reveal()).isEqualTo(before);
        assertThat(events).allMatch(event -> event.round() == 0);
    }

    @Test
    void anEffectOnEndlessCellsIsCutToTheMap() {
        Shield mist = new Shield("mist", 5);
        Area endless = new Area(1, -1, Long.MAX_VALUE, Long.MAX_VALUE);
        TestAbility spread = new TestAbility("spread", (actor, itself) -> actor.cause(mist, endless, 1), List.of(mist));
        Scenario scenario = Scenario.onMap(4, 3)
                .spawn(() -> NOVICE.actions(Action.onItself(spread)), 1, 0, 0, Map.of(HP, 1))
                .build();
        var battle = Match.start(new Tactics(scenario), 1);

        battle.step();

        assertThat(battle.reveal().cellEffects())
                .extracting(BattleView.CellEffect::area)
                .containsExactly(new Area(1, 0, 3, 3));
    }

    @Test
    void anEffectThatNoAbilityListsIsRefused() {
        TestAbility sly = new TestAbility("sly", (actor, itself) -> actor.cause(new Shield("shield", 1), itself, 1));

        assertThatThrownBy(() -> play(1, NOVICE.actions(Action.onItself(sly))))
                .hasMessageContainingAll("unit novice failed", "no ability lists the effect shield");
    }

    @Test
    void aSecondClaimOnAnEffectsNameFailsNamingBothUnits() {
        UnitPlugin rival = () -> NOVICE.actions(Action.cast(new Shield("poison", 1), HP, unit -> true));

        assertThatThrownBy(() -> Registries.of(List.of(rival, new Hunter()), UnitPlugin::unit))
                .hasMessageContainingAll("the effect poison is claimed by both", "Hunter", "HooksTest");
    }

    @Test
    void aCardThatScenariosCouldNotSpawnIsRefused() {
        assertThatThrownBy(() -> UnitType.named("Dark Knight")).hasMessageContaining("lower-case");
        assertThatThrownBy(() -> NOVICE.fields(STRENGTH)).hasMessageContaining("must include hp");
        assertThatThrownBy(() -> NOVICE.optionalFields(HP)).hasMessageContaining("already has a field hp");
        assertThatThrownBy(() -> NOVICE.fields(HP, new Attribute("id"))).hasMessageContaining("already has a field id");
        assertThatThrownBy(() -> NOVICE.size(2).flying()).hasMessageContaining("has no size");
    }

    /** Plays a novice with 9 hp at (1, 0) against some other units. */
    private static String play(int rounds, UnitType novice, String... others) {
        List<UnitType> types = List.of(novice, POST, new Swordsman().unit(), new Hunter().unit());
        StringBuilder text = new StringBuilder("CREATE_MAP 9 1\nSPAWN_NOVICE 1 1 0 9\n");
        for (String other : others) {
            text.append("SPAWN_").append(other).append('\n');
        }
        return log(Battles.rules(types, text.toString(), rounds));
    }
}
