package dev.cellwar.rules.tactics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Match;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.text.Ink;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ViewTest {
    private final Tactics rules = Battles.rules("""
            CREATE_MAP 7 3
            SPAWN_HUNTER 1 0 0 10 1 1 3 1000 12
            SPAWN_MAGE 2 3 0 20 1 3 1000 4
            SPAWN_TOWER 3 5 1 1 1 0
            SPAWN_RAVEN 4 6 0 5 1
            MARCH 4 6 2
            MARCH 2 4 2
            """, 1);
    private final List<BattleEvent> events = new ArrayList<>();
    private final Match<?, BattleView> battle = Battles.finish(rules.start(ChanceSource.scripted(), events::add));

    @Test
    void theViewAndEventsHaveTheirDocumentedJson() {
        assertThat(Json.tree(battle.reveal().units().get(1))).isEqualTo(Json.parse("""
                {"id": 2, "type": "mage", "x": 3, "y": 0, "size": 1, "flying": false, "hp": 17, "starting_hp": 20,
                 "goal": {"x": 4, "y": 2},
                 "effects": [{"type": "poison", "source_id": 1, "power": 12, "rounds_left": 4}],
                 "team": null, "leader_id": null, "maker_id": null, "modified": []}"""));
        assertThat(Json.tree(battle.reveal()).get("cell_effects")).isEqualTo(Json.parse("""
                [{"type": "firewall", "source_id": 2, "power": 4, "rounds_left": 4,
                  "area": {"x": 0, "y": 0, "width": 1, "height": 2}}]"""));
        assertThat(Json.tagged(events.get(events.size() - 1))).isEqualTo(Json.parse("""
                {"type": "unit_attacked", "round": 1, "attacker_unit_id": 2, "target_unit_id": 1,
                 "damage": 4, "target_hp": 6}"""));
    }

    @Test
    void aTerminalShowsTheMapAndEachUnit() {
        assertThat(rules.render(battle.reveal(), Ink.PLAIN)).isEqualTo("""
                Round 1: 4 units on a 7x3 map
                  H . . M . . .
                  * . . . . T T
                  . . . . . T T
                  H hunter 1      ######----    6/10  at (0, 0)
                  M mage 2        #########-   17/20  at (3, 0), bound for (4, 2), poison
                  T tower 3       ##########     1/1  at (5, 1)
                  r raven 4       ##########     5/5  at (6, 2)
                """);
        assertThat(rules.narrate((Record) events.get(events.size() - 1)))
                .isEqualTo("Unit 2 hits unit 1 for 4, leaving 6 hp.");
    }

    @Test
    void aHugeMapIsNotDrawn() {
        var empty = Match.start(Battles.rules("CREATE_MAP 4000000000 2", 1), 1);

        assertThat(rules.render(empty.reveal(), Ink.PLAIN)).isEqualTo("Round 0: 0 units on a 4000000000x2 map\n");
    }
}
