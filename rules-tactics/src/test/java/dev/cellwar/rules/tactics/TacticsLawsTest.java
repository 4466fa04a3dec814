package dev.cellwar.rules.tactics;

import dev.cellwar.testkit.Laws;
import dev.cellwar.testkit.LawsTest;

class TacticsLawsTest extends LawsTest {
    TacticsLawsTest() {
        super(Laws.of(
                        new Tactics(),
                        Battles.rules(Battles.generated(1), 1000),
                        Battles.rules(Battles.generated(2), 4),
                        Battles.rules("""
                                CREATE_MAP 4000000000 4000000000
                                SPAWN_TOWER 0 3999999995 3999999995 1 1 0
                                SPAWN_HUNTER 4294967295 0 0 4294967295 1 1 4294967295 500 3
                                SPAWN_SWORDSMAN 1 3999999990 3999999990 20 1
                                MARCH 1 3999999999 3999999999
                                """, 1000))
                .games(12));
    }
}
