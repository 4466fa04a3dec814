package dev.cellwar.rules.tactics;

import static dev.cellwar.rules.tactics.Battles.log;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Chance;
import dev.cellwar.core.world.Area;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import org.junit.jupiter.api.Test;

class MarchingTest {
    @Test
    void eachCoordinateMovesByOneAndTheLastOrderCounts() {
        assertThat(log("""
                CREATE_MAP 5 5
                SPAWN_SWORDSMAN 1 0 0 1 1
                MARCH 1 0 4
                MARCH 1 3 1
                """, 99)).isEqualTo("""
                [1] MOVED 1 1 1
                [2] MOVED 1 2 1
                [3] MOVED 1 3 1
                [3] MARCH_ENDED 1 3 1
                """);
    }

    @Test
    void aUnitOnItsGoalSpendsATurnEndingItsMarch() {
        assertThat(log("CREATE_MAP 5 5\nSPAWN_RAVEN 1 2 2 1 1\nMARCH 1 2 2", 99))
                .isEqualTo("[1] MARCH_ENDED 1 2 2\n");
    }

    @Test
    void aUnitHeadsStraightForItsGoalUntilThatWouldCostAStep() {
        assertThat(log("""
                CREATE_MAP 4000000000 4000000000
                SPAWN_TOWER 9 3999999996 7 1 1 0
                SPAWN_SWORDSMAN 1 3999999993 7 1 1
                MARCH 1 3999999999 7
                """, 99)).isEqualTo("""
                [1] MOVED 1 3999999994 7
                [2] MOVED 1 3999999995 7
                [3] MOVED 1 3999999996 6
                [4] MOVED 1 3999999997 6
                [5] MOVED 1 3999999998 7
                [6] MOVED 1 3999999999 7
                [6] MARCH_ENDED 1 3999999999 7
                """);
    }

    @Test
    void aTowerBillionsOfCellsAwayIsPlannedFor() {
        assertThat(log("""
                CREATE_MAP 4294967295 4294967295
                SPAWN_TOWER 9 2000000000 2000000000 1 1 0
                SPAWN_SWORDSMAN 1 0 0 1 1
                MARCH 1 4294967294 4294967294
                """, 2)).isEqualTo("[1] MOVED 1 1 1\n[2] MOVED 1 2 2\n");
    }

    @Test
    void aUnitWaitsIfItsGoalIsInATowerOrWalledIn() {
        String corner = """
                CREATE_MAP 4000000000 4000000000
                SPAWN_TOWER 7 1 0 1 1 0
                SPAWN_TOWER 8 0 2 1 1 0
                SPAWN_SWORDSMAN 1 3000000000 9 1 1
                """;

        assertThat(log(corner + "MARCH 1 2 1", 99)).isEmpty();
        assertThat(log(corner + "MARCH 1 0 0", 99)).isEmpty();
    }

    @Test
    void aUnitWaitsWhileItsNextCellIsTaken() {
        assertThat(log("""
                CREATE_MAP 5 3
                SPAWN_MAGE 1 0 1 9 1 0 0 0
                SPAWN_MAGE 2 1 1 9 1 0 0 0
                MARCH 1 1 1
                MARCH 2 2 1
                """, 99)).isEqualTo("""
                [1] MOVED 2 2 1
                [1] MARCH_ENDED 2 2 1
                [2] MOVED 1 1 1
                [2] MARCH_ENDED 1 1 1
                """);
    }

    @Test
    void aRavenFliesTwoStepsOverAnything() {
        assertThat(log("""
                CREATE_MAP 9 9
                SPAWN_TOWER 9 2 0 1 1 0
                SPAWN_RAVEN 1 0 0 1 1
                MARCH 1 5 1
                """, 99)).isEqualTo("""
                [1] MOVED 1 2 1
                [2] MOVED 1 4 1
                [3] MOVED 1 5 1
                [3] MARCH_ENDED 1 5 1
                """);
    }

    @Test
    void everyStepIsTheOneThatAPlainBreadthFirstSearchPicks() {
        int detours = 0;
        int impasses = 0;
        for (int seed = 0; seed < Integer.getInteger("routes.rounds", 400); seed++) {
            Chance random = Chance.seeded(seed);
            int side = 4 + random.below(30);
            List<Area> blocks = new ArrayList<>();
            for (int i = random.below(1 + side * side / random.pick(List.of(4, 8, 80))); i >= 0; i--) {
                blocks.add(new Area(random.below(side - 1), random.below(side - 1), 2, 2));
            }
            Obstacles obstacles = new Obstacles(side, side, blocks);
            Cell goal = new Cell(random.below(side), random.below(side));
            Map<Cell, Integer> distances = distances(side, blocks, goal);
            for (int i = 0; i < 6; i++) {
                Cell from = new Cell(random.below(side), random.below(side));
                if (distances.containsKey(from)) {
                    detours += distances.get(from) > from.distanceTo(goal) ? 1 : 0;
                    follow(obstacles, from, goal, distances);
                } else if (isOpen(side, blocks, from)) {
                    impasses++;
                    assertThat(Routes.waypoints(obstacles, from, goal)).isEmpty();
                }
            }
        }
        assertThat(List.of(detours, impasses)).allMatch(count -> count > 100);
    }

    private static void follow(Obstacles obstacles, Cell from, Cell goal, Map<Cell, Integer> distances) {
        Iterator<Cell> way = Routes.waypoints(obstacles, from, goal).iterator();
        Cell waypoint = from;
        for (Cell here = from; !here.equals(goal); here = here.towards(waypoint, 1)) {
            waypoint = here.equals(waypoint) ? way.next() : waypoint;
            Optional<Cell> best = neighbours(here).stream()
                    .filter(distances::containsKey)
                    .min(Comparator.<Cell>comparingInt(distances::get)
                            .thenComparingLong(cell -> squared(cell.x() - goal.x()) + squared(cell.y() - goal.y())));
            assertThat(best).contains(here.towards(waypoint, 1));
        }
    }

    private static long squared(long value) {
        return value * value;
    }

    private static Map<Cell, Integer> distances(int side, List<Area> blocks, Cell goal) {
        Map<Cell, Integer> distances = new HashMap<>();
        Queue<Cell> queue = new ArrayDeque<>();
        if (isOpen(side, blocks, goal)) {
            distances.put(goal, 0);
            queue.add(goal);
        }
        while (!queue.isEmpty()) {
            Cell cell = queue.remove();
            for (Cell next : neighbours(cell)) {
                if (!distances.containsKey(next) && isOpen(side, blocks, next)) {
                    distances.put(next, distances.getOrDefault(cell, 0) + 1);
                    queue.add(next);
                }
            }
        }
        return distances;
    }

    private static boolean isOpen(int side, List<Area> blocks, Cell cell) {
        Area area = new Area(cell.x(), cell.y(), 1, 1);
        return area.distanceTo(new Area(0, 0, side, side)) == 0
                && blocks.stream().noneMatch(block -> block.distanceTo(area) == 0);
    }

    /** Clockwise from north. */
    private static List<Cell> neighbours(Cell cell) {
        int[] offsets = {0, 1, 1, 1, 0, -1, -1, -1};
        List<Cell> cells = new ArrayList<>();
        for (int i = 0; i < 8; i++) {
            cells.add(new Cell(cell.x() + offsets[i], cell.y() + offsets[(i + 6) % 8]));
        }
        return cells;
    }
}
