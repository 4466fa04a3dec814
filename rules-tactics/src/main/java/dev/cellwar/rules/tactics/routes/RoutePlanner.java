package dev.cellwar.rules.tactics.routes;

import dev.cellwar.rules.tactics.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Turns distances into waypoints. Of the steps that lie on a shortest path, a unit takes the one that ends
 * nearest to its goal in a straight line, and then the first clockwise from north.
 */
final class RoutePlanner {
    private final Obstacles obstacles;
    private final Distances distances;
    private final Cell goal;

    /** The distances may leave out some of the obstacles. The waypoints may then lead into a dead end. */
    RoutePlanner(Obstacles obstacles, Distances distances) {
        this.obstacles = obstacles;
        this.distances = distances;
        goal = distances.goal;
    }

    /** Returns the waypoints from a cell, up to the goal, a dead end, or some number of them. */
    List<Cell> waypoints(Cell start, int most) {
        List<Cell> waypoints = new ArrayList<>();
        Cell here = start;
        for (long left = distances.from(start); left > 0 && waypoints.size() < most; ) {
            Cell next = obstacles.isClear(here, goal) ? goal : nextWaypoint(here, left);
            if (next == null) {
                break;
            }
            left -= Steps.between(here, next);
            here = next;
            waypoints.add(next);
        }
        return waypoints;
    }

    /** Returns the end of the longest straight line from a cell that lies on any shortest path, or that cell. */
    Cell longestStretch(Cell here) {
        long left = distances.from(here);
        Cell end = here;
        for (Direction direction : Direction.ALL) {
            long toBeat = Steps.between(here, end) + 1;
            long most = Math.min(left, obstacles.clearSteps(here, direction));
            if (most >= toBeat && distances.from(direction.from(here, toBeat)) == left - toBeat) {
                end = lastOnAShortestPath(here, left, direction, most);
            }
        }
        return end;
    }

    private @Nullable Cell nextWaypoint(Cell here, long left) {
        List<Direction> ranked = new ArrayList<>(Direction.ALL);
        ranked.sort((one, other) -> one == other ? 0 : one.isPreferredTo(other, here, goal) ? -1 : 1);
        for (int rank = 0; rank < ranked.size(); rank++) {
            Cell next = ranked.get(rank).from(here, 1);
            if (obstacles.isOpen(next) && distances.from(next) == left - 1) {
                return endOfStretch(here, left, ranked, rank);
            }
        }
        return null;
    }

    /** Returns a cell up to which the direction with some rank, which is the one to take here, stays so. */
    private Cell endOfStretch(Cell here, long left, List<Direction> ranked, int rank) {
        Direction direction = ranked.get(rank);
        long most = Math.min(left, obstacles.clearSteps(here, direction));
        // A better-ranked step that is no good here can only become good past the edge of an obstacle:
        // over open ground, the two steps could have been taken in the other order.
        for (Direction better : ranked.subList(0, rank)) {
            most = Math.min(most, obstacles.alikeCells(better.from(here, 1), direction));
        }
        for (Direction worse : ranked.subList(rank + 1, ranked.size())) {
            most = greatest(most, steps -> direction.isPreferredTo(worse, direction.from(here, steps - 1), goal));
        }
        return lastOnAShortestPath(here, left, direction, most);
    }

    private Cell lastOnAShortestPath(Cell here, long left, Direction direction, long most) {
        return direction.from(
                here, greatest(most, steps -> distances.from(direction.from(here, steps)) == left - steps));
    }

    /** Returns the greatest number up to a limit that passes a test, which 1 and all up to that number pass. */
    private static long greatest(long limit, LongPredicate test) {
        long good = 1;
        long bad = limit + 1;
        for (long tried = limit; bad - good > 1; tried = (good + bad) / 2) {
            if (test.test(tried)) {
                good = tried;
            } else {
                bad = tried;
            }
        }
        return good;
    }
}
