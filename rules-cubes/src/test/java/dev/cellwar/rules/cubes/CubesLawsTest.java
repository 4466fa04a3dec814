package dev.cellwar.rules.cubes;

import dev.cellwar.core.Seat;
import dev.cellwar.testkit.Laws;
import dev.cellwar.testkit.LawsTest;

class CubesLawsTest extends LawsTest {
    CubesLawsTest() {
        super(Laws.of(
                        new Cubes(),
                        Cubes.solitaire(),
                        new Cubes(CubesOptions.players(3).withTotals(895, 900, 995)),
                        new Cubes(CubesOptions.players(8).withTurn(Seat.EIGHTH, 45, 1, Dice.of(1, 5))),
                        new Cubes(CubesOptions.players(4).withTurn(Seat.SECOND, 20, 2, Dice.of(2, 3, 4))))
                .games(15)
                .longestGame(120));
    }
}
