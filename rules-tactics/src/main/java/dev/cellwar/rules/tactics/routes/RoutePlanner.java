package dev.cellwar.rules.tactics.routes;

import dev.cellwar.rules.tactics.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/**
 * Plans one way round obstacles. Of the steps that lie on a shortest path, a unit takes the one that ends
 * nearest to its goal in a straight line, so it heads directly for it for as long as that costs nothing.
 */
final class RoutePlanner {
    private final Obstacles obstacles;
    private final Cell goal;
    private final DistanceBounds distances;

    RoutePlanner(Obstacles obstacles, Cell goal) {
        this.obstacles = obstacles;
        this.goal = goal;
        distances = new DistanceBounds(goal);
    }

    List<Cell> waypointsFrom(Cell start) {
        if (clearSteps(start) == Steps.between(start, goal)) {
            return List.of(goal);
        }
        OptionalLong length = length(start);
        if (length.isEmpty()) {
            return List.of();
        }
        List<Cell> waypoints = new ArrayList<>();
        Cell here = start;
        for (long left = length.getAsLong(); left > 0; ) {
            Cell next = nextWaypoint(here, left);
            left -= Steps.between(here, next);
            here = next;
            waypoints.add(next);
        }
        return List.copyOf(waypoints);
    }

    /** Searches from both ends, since what hems one end in shows from there long before it does from the other. */
    private OptionalLong length(Cell start) {
        RouteSearch forward = RouteSearch.ofAnyLength(obstacles, start, distances);
        RouteSearch backward = RouteSearch.ofAnyLength(obstacles, goal, new DistanceBounds(start));
        while (forward.isOpen() && backward.isOpen()) {
            forward.advance();
            backward.advance();
        }
        RouteSearch first = forward.isOpen() ? backward : forward;
        return first.isFound() ? OptionalLong.of(first.length()) : OptionalLong.empty();
    }

    private Cell nextWaypoint(Cell here, long length) {
        long clear = clearSteps(here);
        if (clear == length) {
            return goal;
        }
        Cell step = RouteSearch.ofLength(obstacles, here, distances, length).firstStep();
        return step.equals(Steps.towards(here, goal, 1))
                ? Steps.towards(here, goal, directSteps(here, clear, length))
                : step;
    }

    /** Returns how many direct steps can be taken before an obstacle or the goal. */
    private long clearSteps(Cell from) {
        long steps = 0;
        for (Cell here = from; !here.equals(goal); ) {
            int dx = Long.signum(goal.x() - here.x());
            int dy = Long.signum(goal.y() - here.y());
            steps += obstacles.jumpLength(here.x(), here.y(), dx, dy, goal);
            here = Steps.towards(from, goal, steps);
            if (obstacles.isBlocked(here.x(), here.y())) {
                return steps - 1;
            }
        }
        return steps;
    }

    /** Returns how many of the clear direct steps stay on a shortest path, given that the first does. */
    private long directSteps(Cell from, long clear, long length) {
        long good = 1;
        long bad = clear + 1;
        // The answer is mostly at or just before the obstacle, so step back ever further, and then halve.
        for (long back = 1; bad - good > 1; back = Math.min(2 * back, clear)) {
            long steps = Math.max(bad - back, (good + bad) / 2);
            if (RouteSearch.ofLength(obstacles, Steps.towards(from, goal, steps), distances, length - steps)
                    .isFound()) {
                good = steps;
            } else {
                bad = steps;
            }
        }
        return good;
    }
}
