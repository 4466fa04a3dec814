package dev.cellwar.rules.seabattle.bots;

import static dev.cellwar.rules.seabattle.Boards.SMALL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.cellwar.core.Seat;
import dev.cellwar.rules.seabattle.Boards;
import dev.cellwar.rules.seabattle.Cell;
import dev.cellwar.rules.seabattle.Mark;
import dev.cellwar.rules.seabattle.SeaBattleView;
import dev.cellwar.rules.seabattle.Ship;
import dev.cellwar.rules.seabattle.grid.Grid;
import dev.cellwar.rules.seabattle.grid.Ships;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlaceChanceTest {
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
        List<PlaceChance> odds = PlaceChance.of(new EnemyBoard(view));
        for (int index = 0; index < Grid.of(view).area(); index++) {
            Cell cell = Grid.of(view).cell(index);
            double counted =
                    layouts.stream().filter(ships -> covers(ships, cell)).count() / (double) layouts.size();
            double estimated = odds.stream()
                    .filter(each -> Ships.covers(each.place(), cell))
                    .mapToDouble(PlaceChance::chance)
                    .sum();
            assertThat(estimated).as("%s", cell).isCloseTo(counted, within(tolerance));
        }
    }

    private static boolean covers(List<Ship> ships, Cell cell) {
        return ships.stream().anyMatch(ship -> Ships.covers(ship, cell));
    }

    private static List<List<Ship>> layouts(SeaBattleView view) {
        Grid grid = Grid.of(view);
        List<List<Ship>> layouts = List.of(List.of());
        for (int length : view.fleet()) {
            List<List<Ship>> longer = new ArrayList<>();
            for (List<Ship> layout : layouts) {
                for (Ship ship : grid.places(length)) {
                    boolean afloat = ship.cells().stream()
                            .anyMatch(cell -> !view.enemyAt(cell.x(), cell.y()).isShot());
                    if (afloat && layout.stream().noneMatch(other -> Ships.areWithin(grid.margin(), other, ship))) {
                        longer.add(new ArrayList<>(layout));
                        longer.get(longer.size() - 1).add(ship);
                    }
                }
            }
            layouts = longer;
        }
        for (int index = 0; index < grid.area(); index++) {
            Cell cell = grid.cell(index);
            Mark mark = view.enemy().cells().get(index);
            if (mark.isShot()) {
                layouts.removeIf(ships -> covers(ships, cell) != (mark == Mark.HIT));
            }
        }
        return layouts;
    }
}
