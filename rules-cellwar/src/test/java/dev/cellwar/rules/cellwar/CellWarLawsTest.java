package dev.cellwar.rules.cellwar;

import static dev.cellwar.rules.cellwar.CellWarOptions.DEFAULT;

import dev.cellwar.testkit.Laws;
import dev.cellwar.testkit.LawsTest;
import java.util.stream.IntStream;
import java.util.stream.Stream;

class CellWarLawsTest extends LawsTest {
    CellWarLawsTest() {
        super(Laws.of(variants()).games(30).longestGame(120));
    }

    private static CellWar[] variants() {
        // Random play seldom builds a Factory, so some games start with them.
        Stream<CellWarOptions> special = Stream.of(
                DEFAULT.withSize(4, 4).withMaxRounds(5),
                DEFAULT.withSize(6, 5).withUnits("1:factory@0,0 1:factory@1,0 2:factory@5,4 2:fortification3@4,4"),
                DEFAULT.withSize(7, 7).withPlayers(3).withUnits("1:factory@0,0 2:factory@6,0 3:factory@3,6"));
        Stream<CellWarOptions> tables =
                IntStream.rangeClosed(2, 8).mapToObj(n -> DEFAULT.withSize(8, 7).withPlayers(n));
        return Stream.concat(special, tables).map(CellWar::new).toArray(CellWar[]::new);
    }
}
