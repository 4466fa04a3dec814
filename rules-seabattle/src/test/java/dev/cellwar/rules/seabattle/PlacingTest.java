package dev.cellwar.rules.seabattle;

import static dev.cellwar.core.Seat.FIRST;
import static dev.cellwar.core.Seat.SECOND;
import static dev.cellwar.rules.seabattle.Boards.CLASSIC;
import static dev.cellwar.rules.seabattle.Boards.FLEET;
import static dev.cellwar.rules.seabattle.Boards.SMALL;
import static dev.cellwar.rules.seabattle.Boards.grid;
import static dev.cellwar.rules.seabattle.Boards.ships;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Chance;
import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Match;
import dev.cellwar.core.Refusal;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.rules.seabattle.grid.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlacingTest {
    private static final int[] ALL_BUT_THE_LONGEST = {40, 41, 42, 44, 45, 46, 48, 49, 60, 61, 63, 64, 66, 68, 80, 82};

    private static String fault(SeaBattleOptions options, SeaBattleMove move) {
        Refusal refusal = Boards.start(options).check(FIRST, move).orElseThrow();
        assertThat(refusal.code()).isEqualTo("InvalidFleet");
        return refusal.message();
    }

    private static SeaBattleMove flat(IntStream indices) {
        List<Integer> cells = indices.boxed().toList();
        return new SeaBattleMove.PlaceGrid(
                IntStream.range(0, 100).mapToObj(i -> cells.contains(i) ? 2 : 0).toList());
    }

    private static SeaBattleMove withTheLongestOn(int from, int to) {
        return flat(IntStream.concat(IntStream.rangeClosed(from, to), IntStream.of(ALL_BUT_THE_LONGEST)));
    }

    @ParameterizedTest
    @CsvSource({"FIRST, 0, FIRST", "FIRST, 1, SECOND", "SECOND, 0, FIRST", "SECOND, 1, SECOND"})
    void eitherPlacesFirstAndChancePicksWhoShoots(Seat placer, int draw, Seat shooter) {
        var match = Match.start(new SeaBattle(), ChanceSource.scripted(draw));
        List<Record> heard = Boards.heardBy(match, placer);
        assertThat(match.acting()).isEqualTo(Seats.first(2));
        match.play(placer, new SeaBattleMove.Place(ships(FLEET)));
        assertThat(match.acting()).isEqualTo(Seats.of(placer.other()));
        match.play(placer.other(), new SeaBattleMove.Place(ships(FLEET)));
        assertThat(match.acting()).isEqualTo(Seats.of(shooter));
        assertThat(heard)
                .containsExactly(
                        new SeaBattleEvent.FleetPlaced(placer),
                        new SeaBattleEvent.FleetPlaced(placer.other()),
                        new SeaBattleEvent.BattleBegan(shooter));
    }

    @Test
    void shootingAndPlacingEachHaveTheirPhase() {
        assertThat(Boards.start(CLASSIC)
                        .check(SECOND, SeaBattleMove.shoot("A1"))
                        .map(Refusal::code))
                .contains("WrongPhase");
        assertThat(Boards.battle(CLASSIC, FLEET)
                        .check(FIRST, new SeaBattleMove.AutoPlace())
                        .map(Refusal::code))
                .contains("WrongPhase");
    }

    @Test
    void aShipOnFlatIndices6To9IsValid() {
        var match = Boards.start(CLASSIC);
        match.play(FIRST, withTheLongestOn(6, 9));
        assertThat(match.observe(FIRST).view().own().ships()).startsWith(Ship.across("G1", 4));
    }

    @Test
    void aShipDoesNotWrapRoundTheEdge() {
        assertThat(fault(CLASSIC, withTheLongestOn(8, 11))).startsWith("the fleet is missing a ship of 4 cells; ");
    }

    @Test
    void nineteenCellsAreRefusedWithTheCause() {
        assertThat(fault(CLASSIC, grid(new Grid(10, 10, 1), ships(FLEET).subList(0, 9))))
                .isEqualTo("the fleet is missing a ship of 1 cell");
    }

    @Test
    void twentyCellsInOneBlockAreRefusedWithTheCause() {
        assertThat(fault(CLASSIC, flat(IntStream.range(0, 20))))
                .isEqualTo("ships touch at A1: 20 cells are joined in one block");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            A1-C1 A3-B3          | the fleet is missing a ship of 1 cell
            A1-C1 A3-B3 E5 E1    | the ship of 1 cell at E1 is extra
            A1-D1 A3-B3 E5       | the fleet is missing a ship of 3 cells; the ship of 4 cells at A1-D1 is extra
            A1-C1 D2-E2 E5       | the ships at A1-C1 and D2-E2 touch
            A1-C1 B1-B2 E5       | the ships at A1-C1 and B1-B2 overlap
            D1-F1 A3-B3 E5       | the ship of 3 cells from D1 is off the 5x5 board
            A1-C1 A5-A6 E5       | the ship of 2 cells from A5 is off the 5x5 board
            """)
    void aBadListOfShipsIsRefusedWithTheCause(String fleet, String cause) {
        assertThat(fault(SMALL, new SeaBattleMove.Place(ships(fleet)))).isEqualTo(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ..... ##... #.... ...## #.... | the ship of 3 cells at A2 is bent
            ..... ###.. ...## ..... #.... | the ships at A2-C2 and D3-E3 touch
            ..... ###.. ##... ..... #.... | ships touch at A2: 5 cells are joined in one block
            ..... ..... ..... ..... ..... | the fleet is missing a ship of 3 cells, a ship of 2 cells, a ship of 1 cell
            ..... ###..                   | the grid has 10 cells, but the 5x5 board has 25
            """)
    void aBadGridIsRefusedWithTheCause(String drawing, String cause) {
        assertThat(fault(SMALL, grid(drawing))).isEqualTo(cause);
    }

    @Test
    void extremeNumbersAreRefusedLikeAnyOthers() {
        int[] extremes = {Integer.MIN_VALUE, -1, 0, 4, 32, Integer.MAX_VALUE};
        for (int x : extremes) {
            for (int length : extremes) {
                SeaBattleMove move =
                        SeaBattleMove.place(Ship.across("A1", 3), new Ship(x, 4, length, false), Ship.across("A3", 1));
                assertThat(fault(SMALL, move)).containsAnyOf("off the 5x5", "has a length of", "is extra");
            }
        }
    }

    @Test
    void whereShipsMayTouchAGridIsSplitIntoTheFleet() {
        var match = Boards.start(SMALL.withShipsMayTouch(true));
        match.play(FIRST, grid("""
                .#...
                ###..
                .#...
                .#...
                .....
                """));
        assertThat(match.observe(FIRST).view().own().ships()).isEqualTo(ships("A2-C2 B3-B4 B1"));
    }

    @Test
    void whereShipsMayTouchABadGridIsRefusedWithTheCause() {
        SeaBattleOptions touching = SMALL.withShipsMayTouch(true);
        assertThat(fault(touching, grid("##... ##... ..... ##... ....."))).startsWith("a ship is bent or of the wrong");
        assertThat(fault(touching, grid("###.. ##... ..... ..... .....")))
                .isEqualTo("the fleet covers 6 cells, but the grid has 1 missing");
        assertThat(fault(touching, new SeaBattleMove.Place(ships("A1-C1 C1-C2 E5"))))
                .endsWith("overlap");
    }

    @Test
    void anyLegalFleetIsAcceptedInAnyOrderAndAsAGrid() {
        Chance random = Chance.seeded(3);
        for (SeaBattleOptions options : Boards.VARIED) {
            SeaBattle rules = new SeaBattle(options);
            for (int i = 0; i < 30; i++) {
                var match = Match.start(rules, i);
                List<Ship> ships = new ArrayList<>(rules.randomFleet(random));
                random.shuffle(ships);
                match.play(FIRST, new SeaBattleMove.Place(ships));
                match.play(SECOND, grid(Grid.of(match.reveal()), ships));
                assertThat(match.reveal().enemy().cells())
                        .isEqualTo(match.reveal().own().cells());
                Boards.assertLegal(options, match.reveal().enemy().ships());
            }
        }
    }
}
