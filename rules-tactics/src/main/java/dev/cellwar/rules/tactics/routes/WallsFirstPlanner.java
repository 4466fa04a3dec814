package dev.cellwar.rules.tactics.routes;

import dev.cellwar.rules.tactics.Cell;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plans among scattered obstacles without a search through them all. No way is shorter than the shortest round
 * the walls alone. So steps that are right by those distances are right in truth, if a way that
 * short really leads on from them; and that shows by walking it, and swerving round what it meets.
 */
final class WallsFirstPlanner {
    private static final int MOST_WAYPOINTS = 8;
    private static final int MOST_TURNS_ROUND_WALLS = 32;
    private static final int WIDEST_SWERVE = 32;

    private final Obstacles obstacles;
    private final Obstacles walls;
    private final Distances roundWalls;

    WallsFirstPlanner(Obstacles obstacles, Distances roundWalls) {
        this.obstacles = obstacles;
        this.roundWalls = roundWalls;
        walls = roundWalls.map.obstacles;
    }

    /** Returns the first waypoints from a cell, or none if it cannot tell. */
    List<Cell> waypoints(Cell start) {
        List<Cell> guess = new RoutePlanner(obstacles, roundWalls).waypoints(start, MOST_WAYPOINTS);
        for (int count = guess.size(); count > 0; count /= 2) {
            if (leadsOn(guess.get(count - 1))) {
                return guess.subList(0, count);
            }
        }
        if (guess.isEmpty()) {
            return guess;
        }
        // A stretch ends where there is no step to spare, which halfway there still is.
        Cell halfway = Steps.towards(start, guess.get(0), Steps.between(start, guess.get(0)) / 2);
        return !halfway.equals(start) && leadsOn(halfway) ? List.of(halfway) : List.of();
    }

    /** Returns whether it finds a way from a cell that is as short as the way round the walls. */
    private boolean leadsOn(Cell start) {
        RoutePlanner planner = new RoutePlanner(walls, roundWalls);
        Cell goal = roundWalls.goal;
        Cell corner = start;
        Cell here = start;
        for (int turns = 0; turns < MOST_TURNS_ROUND_WALLS; turns++) {
            Cell next = inSight(here, goal) ? goal : planner.longestStretch(here);
            // Stretches are joined where they can be, since a lone diagonal has no step to spare for a swerve.
            if (!inSight(corner, next)) {
                if (!isPassable(corner, here)) {
                    return false;
                }
                corner = here;
            }
            if (next.equals(goal)) {
                return isPassable(corner, goal);
            }
            here = next;
        }
        return false;
    }

    private boolean inSight(Cell one, Cell other) {
        return walls.isClear(one, other) || walls.isClear(other, one);
    }

    private boolean isPassable(Cell from, Cell to) {
        return obstacles.isOpen(to)
                && ((walls.isClear(from, to) && swervesTo(from, to))
                        || (walls.isClear(to, from) && swervesTo(to, from)));
    }

    /** Returns whether it finds a way between two cells that is as short as the direct one. */
    private boolean swervesTo(Cell from, Cell to) {
        Cell here = from;
        while (here != null && !obstacles.isClear(here, to)) {
            here = swerve(here, to);
        }
        return here != null;
    }

    /** Returns a cell, reached with no step lost, from which the direct way gets further than from here. */
    private @Nullable Cell swerve(Cell here, Cell to) {
        long clear = obstacles.clearSteps(here, to);
        for (long width = 1; width <= WIDEST_SWERVE; width *= 2) {
            long before = Math.max(0, clear + 1 - width);
            Cell turn = Steps.towards(here, to, before);
            for (Direction direction : Direction.ALL) {
                Cell aside = direction.from(turn, width);
                if (Steps.between(aside, to) == Steps.between(turn, to) - width
                        && obstacles.clearSteps(turn, direction) >= width
                        && before + width + obstacles.clearSteps(aside, to) > clear) {
                    return aside;
                }
            }
        }
        return null;
    }
}
