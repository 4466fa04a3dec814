package dev.cellwar.rules.tactics.routes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Chance;
import dev.cellwar.core.world.Area;
import dev.cellwar.rules.tactics.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RoutesTest {
    private static final long LONGEST_SIDE = 4_294_967_295L;

    @ParameterizedTest
    @EnumSource
    void everyStepIsTheOneThatAPlainBreadthFirstSearchPicks(Layout layout) {
        int detours = 0;
        int impasses = 0;
        for (int seed = 0; seed < Integer.getInteger("routes.rounds", 60); seed++) {
            Chance random = Chance.seeded(seed);
            int side = 6 + random.below(seed % 2 == 0 ? 30 : 130);
            int marcherSide = random.pick(List.of(1, 1, 1, 1, 2, 3));
            List<Area> blocks = layout.draw(side, random);
            Routes routes = new Routes(side, side, blocks, marcherSide);
            Cell goal = anyCell(side, random);
            PlainRoutes plain = new PlainRoutes(side, blocks, marcherSide, goal);
            for (int i = 0; i < 8; i++) {
                Cell from = anyCell(side, random);
                if (plain.distance(from) >= 0) {
                    detours += plain.distance(from) > Steps.between(from, goal) ? 1 : 0;
                    follow(routes, from, goal, plain, "seed " + seed);
                } else if (plain.isOpen(from)) {
                    impasses++;
                    assertThat(routes.waypoints(from, goal)).as("seed " + seed).isEmpty();
                }
            }
        }
        assertThat(List.of(detours, impasses)).allMatch(count -> count > 0);
    }

    @ParameterizedTest
    @EnumSource
    void answersDependOnNeitherEarlierQuestionsNorOtherThreads(Layout layout) {
        Chance random = Chance.seeded(5);
        List<Area> blocks = layout.draw(100, random);
        List<Cell> cells =
                IntStream.range(0, 40).mapToObj(i -> anyCell(100, random)).toList();
        Routes shared = new Routes(100, 100, blocks, 1);

        List<List<Cell>> ways = IntStream.range(0, cells.size())
                .parallel()
                .mapToObj(i -> shared.waypoints(cells.get(i), cells.get(i % 3)))
                .toList();

        for (int i = 0; i < cells.size(); i++) {
            assertThat(ways.get(i))
                    .isEqualTo(new Routes(100, 100, blocks, 1).waypoints(cells.get(i), cells.get(i % 3)));
        }
        assertThat(shared.jsonForm()).isEqualTo(blocks);
    }

    @ParameterizedTest
    @EnumSource
    void routesAreTheSameInTheFarCornerOfTheLargestMap(Layout layout) {
        Chance random = Chance.seeded(3);
        int side = 90;
        long shift = LONGEST_SIDE - side;
        List<Area> blocks = new ArrayList<>(layout.draw(side, random));
        blocks.addAll(List.of(new Area(0, 0, side, 1), new Area(0, 0, 1, side)));
        List<Area> shifted = blocks.stream()
                .map(block -> new Area(block.x() + shift, block.y() + shift, block.width(), block.height()))
                .toList();
        Routes near = new Routes(side, side, blocks, 1);
        Routes far = new Routes(LONGEST_SIDE, LONGEST_SIDE, shifted, 1);

        for (int i = 0; i < 20; i++) {
            Cell from = anyCell(side, random);
            Cell goal = anyCell(side, random);
            assertThat(walk(far, shifted(from, shift), shifted(goal, shift)))
                    .isEqualTo(walk(near, from, goal).stream()
                            .map(cell -> shifted(cell, shift))
                            .toList());
        }
    }

    @Test
    void aWallOfThousandsOfTowersShutsAGoalOffUntilOneIsMissing() {
        List<Area> wall = new ArrayList<>();
        for (int row = 0; row < 10_000; row += 2) {
            wall.add(new Area(2_000_000_000, row, 2, 2));
        }
        Cell from = new Cell(1_999_999_999, 0);
        Cell goal = new Cell(2_000_000_002, 0);

        assertThat(new Routes(LONGEST_SIDE, 10_000, wall, 1).waypoints(from, goal))
                .isEmpty();
        wall.remove(4_000);
        assertThat(walk(new Routes(LONGEST_SIDE, 10_000, wall, 1), from, goal))
                .hasSize(16_001)
                .contains(new Cell(2_000_000_000, 8_000));
    }

    private static void follow(Routes routes, Cell from, Cell goal, PlainRoutes plain, String which) {
        List<Cell> expected = new ArrayList<>();
        for (Cell here = from; !here.equals(goal); here = expected.get(expected.size() - 1)) {
            expected.add(plain.step(here));
        }
        assertThat(walk(routes, from, goal)).as(which).isEqualTo(expected);
    }

    /** Returns each cell that a marcher steps on. */
    private static List<Cell> walk(Routes routes, Cell from, Cell goal) {
        List<Cell> cells = new ArrayList<>();
        Cell here = from;
        for (boolean hasWay = true; hasWay && !here.equals(goal) && cells.size() < 100_000; ) {
            List<Cell> way = routes.waypoints(here, goal);
            hasWay = !way.isEmpty();
            for (Cell waypoint : way) {
                while (!here.equals(waypoint)) {
                    here = Steps.towards(here, waypoint, 1);
                    cells.add(here);
                }
            }
        }
        return cells;
    }

    private static Cell anyCell(int side, Chance random) {
        return new Cell(random.below(side), random.below(side));
    }

    private static Cell shifted(Cell cell, long shift) {
        return new Cell(cell.x() + shift, cell.y() + shift);
    }
}
