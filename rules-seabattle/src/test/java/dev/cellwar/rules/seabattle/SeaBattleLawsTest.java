package dev.cellwar.rules.seabattle;

import dev.cellwar.core.Seat;
import dev.cellwar.testkit.Laws;
import dev.cellwar.testkit.LawsTest;
import java.util.stream.Stream;

class SeaBattleLawsTest extends LawsTest {
    private static final SeaBattleOptions GIVEN = Boards.SMALL.withPosition(
            Position.of(Boards.ships("A1-C1 A3-B3 E5"), Boards.ships("E1-E3 A1-A2 C5"), Seat.SECOND));

    SeaBattleLawsTest() {
        super(Laws.of(Stream.concat(Boards.VARIED.stream(), Stream.of(GIVEN))
                        .map(SeaBattle::new)
                        .toArray(SeaBattle[]::new))
                .games(16));
    }
}
