package dev.cellwar.rules.seabattle.bots;

import static dev.cellwar.core.Seat.FIRST;
import static dev.cellwar.rules.seabattle.Boards.CLASSIC;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Chance;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.rules.seabattle.Boards;
import dev.cellwar.rules.seabattle.Cell;
import dev.cellwar.rules.seabattle.SeaBattleMove;
import dev.cellwar.rules.seabattle.SeaBattleOptions;
import dev.cellwar.rules.seabattle.SeaBattleView;
import dev.cellwar.rules.seabattle.Ship;
import dev.cellwar.rules.seabattle.grid.Grid;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StrongBotTest {
    private static final Grid GRID = Grid.of(10, 10, false);

    private final Bot<SeaBattleMove, SeaBattleView> strong = new StrongBot(Chance.seeded(1));

    private List<List<Ship>> fleets(SeaBattleOptions options, int count) {
        var placing = Boards.start(options).observe(FIRST);
        return Stream.generate(() -> ((SeaBattleMove.Place) strong.choose(placing)).ships())
                .limit(count)
                .toList();
    }

    @Test
    void placesALegalFleetUnderAnyOptions() {
        for (SeaBattleOptions options : Boards.VARIED) {
            fleets(options, 2).forEach(fleet -> Boards.assertLegal(options, fleet));
        }
    }

    @Test
    void packsItsLongShipsAndPutsItsBoatsAllOverTheBoard() {
        List<List<Ship>> fleets = fleets(CLASSIC, 150);
        Set<Ship> boats = new HashSet<>();
        int cleared = 0;
        for (List<Ship> fleet : fleets) {
            Set<Integer> water = new HashSet<>();
            for (Ship ship : fleet) {
                if (ship.length() == 1) {
                    boats.add(ship);
                } else {
                    GRID.forEachAround(ship, water::add);
                }
            }
            cleared += water.size();
        }
        assertThat(cleared / 150.0).isLessThan(26);
        assertThat(boats).hasSizeGreaterThan(90);
        assertThat(new HashSet<>(fleets)).hasSize(150);
    }

    /** The fleets have their boats on the edges, their boats in the middle, and one long ship astray. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "A1-D1 F1-H1 J1-J3 A3-B3 D3-E3 G3-H3 A10 J10 E10 A6",
                "A1-D1 F1-H1 J1-J3 A3-B3 D3-E3 G3-H3 C6 E7 G6 H8",
                "A1-D1 A3-A5 F1-H1 J1-J2 J6-J7 D7-E7 I4 I10 D5 G4"
            })
    void noKindOfFleetHoldsItUpForLong(String fleet) {
        int games = 120;
        int shots = 0;
        for (int game = 0; game < games; game++) {
            // Both sides have the same fleet, and the second player only ever misses.
            var match = Boards.battle(CLASSIC, fleet);
            var water = water(Boards.ships(fleet)).iterator();
            while (!match.isOver()) {
                boolean own = match.toAct() == FIRST;
                shots += own ? 1 : 0;
                match.play(match.toAct(), own ? strong.choose(match.observe(FIRST)) : water.next());
            }
        }
        assertThat((double) shots / games).isLessThan(64);
    }

    private static List<SeaBattleMove> water(List<Ship> fleet) {
        List<Cell> taken = fleet.stream().flatMap(ship -> ship.cells().stream()).toList();
        return GRID.places(1).stream()
                .filter(place -> !taken.contains(new Cell(place.x(), place.y())))
                .<SeaBattleMove>map(place -> new SeaBattleMove.Shoot(place.x(), place.y()))
                .toList();
    }

    @Test
    void mayLookForTheLastBoatAnywhere() {
        SeaBattleView view = Boards.afterShots(CLASSIC.withFleet(2, 1, 1), "A1-B1 D1 J10", "A1 B1 D1")
                .observe(FIRST)
                .view();
        double[] chances = new ShotScorer(view, Strategy.of(view).shots()).chances();
        assertThat(Arrays.stream(chances).filter(chance -> chance > 0.5 / 90)).hasSize(90);
    }

    @ParameterizedTest
    @CsvSource({"E5-F5, 10", "A3-A4, 6", "I10-J10, 4", "H1-H2, 4", "H1, 3", "J4, 3"})
    void aShipAddsOnlyTheWaterOnTheBoardThatIsNotClearedAlready(String ship, int added) {
        ClearedWater water = new ClearedWater(GRID, Boards.ships("J1-J2"));
        assertThat(water.addedBy(Boards.ships(ship).get(0))).isEqualTo(added);
    }
}
