package dev.cellwar.rules.tactics.routes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Chance;
import dev.cellwar.core.world.Area;
import dev.cellwar.rules.tactics.Cell;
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

class RoutesTest {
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
            Routes routes = new Routes(side, side, blocks, 1);
            Cell goal = new Cell(random.below(side), random.below(side));
            Map<Cell, Integer> distances = distances(side, blocks, goal);
            for (int i = 0; i < 6; i++) {
                Cell from = new Cell(random.below(side), random.below(side));
                if (distances.containsKey(from)) {
                    detours += distances.get(from) > Steps.between(from, goal) ? 1 : 0;
                    follow(routes, from, goal, distances);
                } else if (isOpen(side, blocks, from)) {
                    impasses++;
                    assertThat(routes.waypoints(from, goal)).isEmpty();
                }
            }
        }
        assertThat(List.of(detours, impasses)).allMatch(count -> count > 100);
    }

    private static void follow(Routes routes, Cell from, Cell goal, Map<Cell, Integer> distances) {
        Iterator<Cell> way = routes.waypoints(from, goal).iterator();
        Cell waypoint = from;
        for (Cell here = from; !here.equals(goal); here = Steps.towards(here, waypoint, 1)) {
            waypoint = here.equals(waypoint) ? way.next() : waypoint;
            Optional<Cell> best = neighbours(here).stream()
                    .filter(distances::containsKey)
                    .min(Comparator.<Cell>comparingInt(distances::get)
                            .thenComparingLong(cell -> squared(cell.x() - goal.x()) + squared(cell.y() - goal.y())));
            assertThat(best).contains(Steps.towards(here, waypoint, 1));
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
