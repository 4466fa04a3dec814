package dev.cellwar.examples.units;

import dev.cellwar.rules.tactics.Scenario;
import dev.cellwar.rules.tactics.Tactics;
import dev.cellwar.testkit.Laws;
import dev.cellwar.testkit.LawsTest;

class HealerLawsTest extends LawsTest {
    HealerLawsTest() {
        super(Laws.of(new Tactics(Scenario.parse("""
                CREATE_MAP 8 8
                SPAWN_HEALER 1 0 0 10 7 1
                SPAWN_HUNTER 2 7 7 20 3 1 4 500 5
                SPAWN_SWORDSMAN 3 3 3 20 3 500 5
                MARCH 3 7 7
                """))).games(10));
    }
}
