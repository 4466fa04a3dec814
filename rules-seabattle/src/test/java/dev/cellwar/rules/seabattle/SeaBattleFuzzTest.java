package dev.cellwar.rules.seabattle;

import static dev.cellwar.core.Seat.FIRST;
import static dev.cellwar.rules.seabattle.Boards.CLASSIC;
import static dev.cellwar.rules.seabattle.Boards.FLEET;
import static dev.cellwar.rules.seabattle.Boards.SMALL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.json.Json;
import dev.cellwar.rules.seabattle.grid.Grid;
import dev.cellwar.rules.seabattle.text.TypedShips;
import dev.cellwar.testkit.Mutator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SeaBattleFuzzTest {
    private static final int ROUNDS = Integer.getInteger("fuzz.rounds", 3000);

    @Test
    void aTypedCellIsReadOrRefused() {
        new Mutator(1).fuzzText(List.of("B7", "10 j", "z-26"), ROUNDS, text -> {
            Cell cell = Cell.parse(text);
            assertThat(cell.x()).isBetween(0, 25);
            assertThat(cell.y()).isBetween(0, 98);
        });
    }

    @Test
    void typedShipsAreReadOrRefused() {
        new Mutator(2)
                .fuzzText(
                        List.of(FLEET, "a1 down, c1 r; j10", "b2 to b5"),
                        ROUNDS,
                        text -> assertThat(TypedShips.parse(text, CLASSIC.fleet(), CLASSIC.width()))
                                .hasSizeBetween(1, 10));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFleetIsRefusedOrIsLegal(boolean touching) {
        SeaBattleOptions options = SMALL.withShipsMayTouch(touching);
        var start = Boards.start(options);
        List<Ship> ships = Boards.ships("A1-C1 A3-A4 E5");
        List<String> samples = Stream.of(new SeaBattleMove.Place(ships), Boards.grid(Grid.of(start.reveal()), ships))
                .map(move -> Json.tagged(move).toString())
                .toList();
        new Mutator(3).fuzzText(samples, ROUNDS, text -> {
            SeaBattleMove move = Json.readTagged(Json.parse(text), SeaBattleMove.class);
            if (start.check(FIRST, move).isEmpty()) {
                var match = start.fork(ChanceSource.seeded(1));
                match.play(FIRST, move);
                Boards.assertLegal(options, match.reveal().own().ships());
            }
        });
    }
}
