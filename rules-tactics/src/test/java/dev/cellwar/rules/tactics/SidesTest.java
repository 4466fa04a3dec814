package dev.cellwar.rules.tactics;

import static dev.cellwar.rules.tactics.Action.cast;
import static dev.cellwar.rules.tactics.Arena.HERO;
import static dev.cellwar.rules.tactics.Arena.ability;
import static dev.cellwar.rules.tactics.Arena.arena;
import static dev.cellwar.rules.tactics.Arena.once;
import static dev.cellwar.rules.tactics.Arena.play;
import static dev.cellwar.rules.tactics.Attributes.HP;
import static dev.cellwar.rules.tactics.Attributes.RANGE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.Match;
import dev.cellwar.core.text.Ink;
import dev.cellwar.rules.tactics.units.Mage;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SidesTest {
    @Test
    void alliesNeitherStrikeNorShootEachOtherAndAUnitWithNoTeamIsAgainstAll() {
        assertThat(play(
                        1,
                        HERO,
                        "swordsman 1 0 0 9 1",
                        "swordsman 2 1 0 9 1",
                        "mage 3 0 3 9 1 3 0 0",
                        "TEAM 1 0",
                        "TEAM 2 0",
                        "TEAM 3 0"))
                .isEmpty();
        assertThat(play(1, HERO, "swordsman 1 0 0 9 1", "swordsman 2 1 0 9 1", "TEAM 1 2"))
                .isEqualTo("[1] ATTACKED 1 2 1 8\n[1] ATTACKED 2 1 1 8\n");
    }

    @Test
    void anAllyIsStillANeighbourThatStopsAHuntersShot() {
        assertThat(play(1, HERO, "hunter 1 0 0 9 1 1 5", "post 2 1 0 9", "post 3 0 3 9", "TEAM 1 1", "TEAM 2 1"))
                .isEmpty();
    }

    @Test
    void aCastThatDoesNotSayWhomItIsForHelpsAlliesAndHarmsEnemies() {
        String[] lines = {"hero 1 0 0 9 0 5", "post 2 2 0 9", "post 3 3 0 9", "TEAM 1 1", "TEAM 2 1"};
        UnitAbility mend = ability((hero, target) -> {
            hero.heal(target, 1);
            target.moveTo(new Cell(9, 9));
        });

        assertThat(play(1, HERO.actions(cast(ability((hero, target) -> hero.damage(target, 1)))), lines))
                .endsWith("ATTACKED 1 3 1 8\n");
        assertThat(play(1, HERO.actions(cast(mend)), lines)).endsWith("MOVED 2 9 9\n");
    }

    @Test
    void aUnitCanBeWonOverAndGoBack() {
        String[] lines = {"hero 1 0 0 9", "swordsman 2 1 0 9 1", "post 3 2 0 9", "TEAM 2 1", "TEAM 3 1"};

        assertThat(play(1, once(hero -> hero.neighbours().get(0).joinSideOf(hero)), lines))
                .endsWith("ATTACKED 2 3 1 8\n");
        assertThat(play(
                        1,
                        once(hero -> {
                            hero.neighbours().get(0).joinSideOf(hero);
                            hero.neighbours().get(0).returnToOwnSide();
                        }),
                        lines))
                .endsWith("ATTACKED 2 1 1 8\n");
    }

    @Test
    void aShotAmongManyAlliesFindsTheOneEnemy() {
        ScenarioBuilder builder = Scenario.onMap(300, 1)
                .spawn(
                        new Mage(),
                        0,
                        0,
                        0,
                        Map.of(HP, 1, Mage.SPIRIT, 1, RANGE, 300, Attributes.CHANCE, 0, Mage.FIREWALL, 0));
        for (int id = 1; id < 200; id++) {
            builder.team(id - 1, 1).spawn(() -> HERO, id, id, 0, Map.of(HP, 1));
        }
        Match<?, BattleView> battle = Battles.finish(Match.start(new Tactics(builder.build()), 1));

        assertThat(battle.reveal().survivingTeams()).containsExactly(1L);
        assertThat(battle.reveal().survivors(1)).hasSize(199);
        assertThat(battle.outcome().orElseThrow().reason()).isEqualTo("199 units of team 1 left after round 2");
    }

    @Test
    void theTerminalShowsWhoMadeAUnitAndTellsOfItsComing() {
        Tactics rules = arena(1, List.of(once(hero -> hero.spawn(Spawn.like(hero)))), "CREATE_MAP 2 1", "hero 1 0 0 9");
        Match<?, BattleView> battle = Battles.finish(Match.start(rules, 1));

        assertThat(battle.reveal().unit(2).orElseThrow().leaderId()).contains(1L);
        assertThat(rules.render(battle.reveal(), Ink.PLAIN)).endsWith("at (1, 0), made by unit 1\n");
        assertThat(rules.narrate(new BattleEvent.UnitSpawned(1, 2, "hero", 1, 0)))
                .isEqualTo("Unit 2 (hero) appears at (1, 0).");
    }

    @Test
    void aBadTeamNamesItsLine() {
        assertThatThrownBy(() -> play(1, HERO, "TEAM 1 1"))
                .hasMessage("line 2: TEAM names unit 1, which has not been spawned");
        assertThatThrownBy(() -> play(1, HERO, "post 1 0 0 1", "TEAM 1 red"))
                .hasMessageStartingWith("line 3: the team of TEAM must be");
        assertThatThrownBy(() -> play(1, HERO, "post 1 0 0 1", "TEAM 1"))
                .hasMessageStartingWith("line 3: TEAM lacks its team");
    }
}
