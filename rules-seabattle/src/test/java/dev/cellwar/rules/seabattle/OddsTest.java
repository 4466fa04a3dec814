package dev.cellwar.rules.seabattle;

import static dev.cellwar.rules.seabattle.Boards.SMALL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.cellwar.core.Seat;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OddsTest {
    @ParameterizedTest
    @CsvSource({
        "A1-C1 A3-A4,    false, D4 B2,    0.001",
        "A1-C1 A3-A4,    false, D4 C1,    0.001",
        "A1-C1 A3-A4,    false, A1 A3,    0.001",
        "A1-C1 A2-A3,    true,  A1 A2,    0.001",
        "A1-C1 A3-A4 E5, false, D4 B2,    0.04",
        "A1-C1 A3-A4 E5, false, D4 C1 C3, 0.04"
    })
    void agreeWithCountingEveryLayout(String fleet, boolean touching, String shots, double tolerance) {
        Integer[] lengths = Boards.ships(fleet).stream().map(Ship::length).toArray(Integer[]::new);
        SeaBattleView view = Boards.afterShots(SMALL.withFleet(lengths).withShipsMayTouch(touching), fleet, shots)
                .observe(Seat.FIRST)
                .view();
        List<List<Ship>> layouts = layouts(view);
        List<Odds> odds = Odds.of(new Chart(view));
        for (int index = 0; index < view.sea().area(); index++) {
            Cell cell = view.sea().cell(index);
            double counted =
                    layouts.stream().filter(ships -> covers(ships, cell)).count() / (double) layouts.size();
            double estimated = odds.stream()
                    .filter(each -> each.place().covers(cell))
                    .mapToDouble(Odds::chance)
                    .sum();
            assertThat(estimated).as("%s", cell).isCloseTo(counted, within(tolerance));
        }
    }

    private static boolean covers(List<Ship> ships, Cell cell) {
        return ships.stream().anyMatch(ship -> ship.covers(cell));
    }

    private static List<List<Ship>> layouts(SeaBattleView view) {
        Sea sea = view.sea();
        List<List<Ship>> layouts = List.of(List.of());
        for (int length : view.fleet()) {
            List<List<Ship>> longer = new ArrayList<>();
            for (List<Ship> layout : layouts) {
                for (Ship ship : sea.places(length)) {
                    boolean afloat = ship.cells().stream()
                            .anyMatch(cell -> !view.enemyAt(cell.x(), cell.y()).isShot());
                    if (afloat && layout.stream().noneMatch(other -> other.isWithin(sea.margin(), ship))) {
                        longer.add(new ArrayList<>(layout));
                        longer.get(longer.size() - 1).add(ship);
                    }
                }
            }
            layouts = longer;
        }
        for (int index = 0; index < sea.area(); index++) {
            Cell cell = sea.cell(index);
            Mark mark = view.enemy().cells().get(index);
            if (mark.isShot()) {
                layouts.removeIf(ships -> covers(ships, cell) != (mark == Mark.HIT));
            }
        }
        return layouts;
    }
}
