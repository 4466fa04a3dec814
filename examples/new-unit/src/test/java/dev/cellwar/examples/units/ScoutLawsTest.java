package dev.cellwar.examples.units;

import dev.cellwar.rules.cellwar.CellWar;
import dev.cellwar.rules.cellwar.CellWarOptions;
import dev.cellwar.testkit.Laws;
import dev.cellwar.testkit.LawsTest;

class ScoutLawsTest extends LawsTest {
    ScoutLawsTest() {
        super(Laws.of(new CellWar(CellWarOptions.DEFAULT.withUnits("1:scout@2,2 1:infantry@1,1 2:scout@7,7")))
                .games(10)
                .longestGame(60));
    }
}
