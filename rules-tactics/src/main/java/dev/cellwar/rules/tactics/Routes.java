package dev.cellwar.rules.tactics;

import java.util.Optional;

/**
 * The way round obstacles. Of the steps that lie on a shortest path, a unit takes the one that ends
 * nearest to its goal in a straight line, so it heads directly for it for as long as that costs nothing.
 */
final class Routes {
    private static final int ADVANCES_PER_BACKWARD_ONE = 4;

    private Routes() {}

    /** Returns a cell to head straight for before asking again, or nothing if there is no way. */
    static Optional<Cell> waypoint(Obstacles obstacles, Cell from, Cell goal) {
        if (!obstacles.isOpen(goal.x(), goal.y())) {
            return Optional.empty();
        }
        long clear = clearSteps(obstacles, from, goal);
        if (clear == from.distanceTo(goal)) {
            return Optional.of(goal);
        }
        RouteSearch route = search(obstacles, from, goal);
        if (!route.isFound()) {
            return Optional.empty();
        }
        return Optional.of(
                route.firstStep().equals(from.towards(goal, 1))
                        ? from.towards(goal, directSteps(obstacles, from, goal, clear, route.length()))
                        : route.firstStep());
    }

    /** Returns how many direct steps can be taken before an obstacle or the goal. */
    private static long clearSteps(Obstacles obstacles, Cell from, Cell goal) {
        long steps = 0;
        for (Cell here = from; !here.equals(goal); ) {
            int dx = Long.signum(goal.x() - here.x());
            int dy = Long.signum(goal.y() - here.y());
            steps += obstacles.stride(here.x(), here.y(), dx, dy, goal);
            here = from.towards(goal, steps);
            if (obstacles.isBlocked(here.x(), here.y())) {
                return steps - 1;
            }
        }
        return steps;
    }

    /** Returns how many of the clear direct steps stay on a shortest path, given that the first does. */
    private static long directSteps(Obstacles obstacles, Cell from, Cell goal, long clear, long length) {
        long good = 1;
        long bad = clear + 1;
        // The answer is mostly at or just before the obstacle, so gallop back from there, and then halve.
        for (long back = 1; bad - good > 1; back = Math.min(2 * back, clear)) {
            long steps = Math.max(bad - back, (good + bad) / 2);
            RouteSearch rest = new RouteSearch(obstacles, from.towards(goal, steps), goal, length - steps);
            while (rest.isOpen()) {
                rest.advance();
            }
            if (rest.isFound()) {
                good = steps;
            } else {
                bad = steps;
            }
        }
        return good;
    }

    private static RouteSearch search(Obstacles obstacles, Cell from, Cell goal) {
        RouteSearch forward = new RouteSearch(obstacles, from, goal, Long.MAX_VALUE);
        // A walled-in goal shows from the inside long before a search from outside has tried everything.
        RouteSearch backward = new RouteSearch(obstacles, goal, from, Long.MAX_VALUE);
        for (long turn = 1; forward.isOpen() && (backward.isOpen() || backward.isFound()); turn++) {
            forward.advance();
            if (turn % ADVANCES_PER_BACKWARD_ONE == 0 && backward.isOpen()) {
                backward.advance();
            }
        }
        return forward;
    }
}
