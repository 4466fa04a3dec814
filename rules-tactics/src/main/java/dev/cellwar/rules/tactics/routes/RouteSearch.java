package dev.cellwar.rules.tactics.routes;

import dev.cellwar.rules.tactics.Cell;
import dev.cellwar.rules.tactics.routes.DistanceBounds.Bound;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * One search for a shortest path: A* with the pruning of jump point search. It jumps from one row or
 * column with an obstacle to the next, so its cost follows the obstacles and not the distance.
 */
final class RouteSearch {
    private record Direction(int dx, int dy) {
        /** Returns how much a step this way changes the squared distance to a goal. */
        long distanceChange(Cell from, Cell goal) {
            return dx * dx + dy * dy - 2 * (dx * (goal.x() - from.x()) + dy * (goal.y() - from.y()));
        }
    }

    /** A cell, and the direction in which it was entered: none for a first step. */
    private record Node(
            long x,
            long y,
            int dx,
            int dy,
            long cost,
            Bound rest,
            @Nullable Node parent,
            long priority,
            long tieBreak) implements Comparable<Node> {
        @Override
        public int compareTo(Node other) {
            return priority != other.priority
                    ? Long.compare(priority, other.priority)
                    : Long.compare(tieBreak, other.tieBreak);
        }
    }

    /** The least cost of a cell, and a bit for each direction in which it was entered at that cost. */
    private static final class Visit {
        long cost = Long.MAX_VALUE;
        int directions;
    }

    private static final List<Direction> CLOCKWISE = List.of(
            new Direction(0, -1),
            new Direction(1, -1),
            new Direction(1, 0),
            new Direction(1, 1),
            new Direction(0, 1),
            new Direction(-1, 1),
            new Direction(-1, 0),
            new Direction(-1, -1));
    /** A cost is this for each step, plus the first step's rank, so that the cheapest path starts best. */
    private static final int STEP = 8;

    private static final long ANY_LENGTH = Long.MAX_VALUE;

    private final Obstacles obstacles;
    private final Cell from;
    private final Cell goal;
    private final DistanceBounds distances;
    private final long maxLength;
    private final List<Direction> ranked;
    private final PriorityQueue<Node> open = new PriorityQueue<>();
    private final IdentityHashMap<Bound, Visit> visits = new IdentityHashMap<>();
    private long foundCost = -1;

    private RouteSearch(Obstacles obstacles, Cell from, DistanceBounds distances, long maxLength) {
        this.obstacles = obstacles;
        this.from = from;
        this.goal = distances.goal();
        this.distances = distances;
        this.maxLength = maxLength;
        ranked = CLOCKWISE.stream()
                .sorted(Comparator.comparingLong(direction -> direction.distanceChange(from, goal)))
                .toList();
        for (int rank = 0; rank < ranked.size(); rank++) {
            enqueue(null, from.x() + ranked.get(rank).dx, from.y() + ranked.get(rank).dy, 0, 0, STEP + rank);
        }
    }

    /** Begins a search from a cell other than the goal. The caller advances it. */
    static RouteSearch ofAnyLength(Obstacles obstacles, Cell from, DistanceBounds distances) {
        return new RouteSearch(obstacles, from, distances, ANY_LENGTH);
    }

    /** Runs a search for a path of some length, from a cell that is known to have no shorter one. */
    static RouteSearch ofLength(Obstacles obstacles, Cell from, DistanceBounds distances, long length) {
        RouteSearch search = new RouteSearch(obstacles, from, distances, length);
        while (search.isOpen()) {
            search.advance();
        }
        if (!search.isFound()) {
            search.raiseBounds(STEP * (length + 1));
        }
        return search;
    }

    boolean isOpen() {
        return !isFound() && !open.isEmpty();
    }

    boolean isFound() {
        return foundCost >= 0;
    }

    long length() {
        return foundCost / STEP;
    }

    Cell firstStep() {
        Direction first = ranked.get((int) (foundCost % STEP));
        return new Cell(from.x() + first.dx, from.y() + first.dy);
    }

    /** Goes on from the most promising cell, in the directions that no other path serves as well. */
    void advance() {
        Node node = open.remove();
        if (node.rest.exact) {
            finish(node);
        } else if (node.dx == 0 && node.dy == 0) {
            CLOCKWISE.forEach(direction -> jump(node, direction.dx, direction.dy));
        } else if (node.dx != 0 && node.dy != 0) {
            jump(node, node.dx, node.dy);
            jump(node, node.dx, 0);
            jump(node, 0, node.dy);
            jumpPastCorner(node, -node.dx, 0, -node.dx, node.dy);
            jumpPastCorner(node, 0, -node.dy, node.dx, -node.dy);
        } else {
            jump(node, node.dx, node.dy);
            jumpPastCorner(node, node.dy, node.dx, node.dx + node.dy, node.dy + node.dx);
            jumpPastCorner(node, -node.dy, -node.dx, node.dx - node.dy, node.dy - node.dx);
        }
    }

    private void jumpPastCorner(Node node, int sideX, int sideY, int dx, int dy) {
        if (obstacles.isBlocked(node.x + sideX, node.y + sideY)) {
            jump(node, dx, dy);
        }
    }

    private void jump(Node node, int dx, int dy) {
        long steps = obstacles.jumpLength(node.x, node.y, dx, dy, goal);
        if (steps != Obstacles.ENDLESS) {
            enqueue(node, node.x + dx * steps, node.y + dy * steps, dx, dy, node.cost + STEP * steps);
        }
    }

    private void enqueue(@Nullable Node parent, long x, long y, int dx, int dy, long cost) {
        long across = Math.abs(goal.x() - x);
        long down = Math.abs(goal.y() - y);
        if (cost / STEP + Math.max(across, down) > maxLength || !obstacles.isOpen(x, y)) {
            return;
        }
        Bound rest = distances.of(x, y);
        if (cost / STEP + rest.steps <= maxLength && isWorthEntering(rest, dx, dy, cost)) {
            // Where the length is known, any path within it will do, so only the first step's rank comes first.
            long priority = maxLength == ANY_LENGTH ? cost + STEP * rest.steps : cost % STEP;
            long tieBreak = rest.exact ? 0 : rest.steps + Math.min(across, down);
            open.add(new Node(x, y, dx, dy, cost, rest, parent, priority, tieBreak));
        }
    }

    private boolean isWorthEntering(Bound cell, int dx, int dy, long cost) {
        Visit visit = visits.computeIfAbsent(cell, unused -> new Visit());
        int direction = 1 << (3 * (dy + 1) + dx + 1);
        if (cost < visit.cost) {
            visit.cost = cost;
            visit.directions = 0;
        }
        boolean isNew = cost == visit.cost && (visit.directions & direction) == 0;
        visit.directions |= isNew ? direction : 0;
        return isNew;
    }

    private void finish(Node last) {
        foundCost = last.cost + STEP * last.rest.steps;
        raiseBounds(foundCost);
        for (Node node = last; node != null; node = node.parent) {
            node.rest.exact = true;
        }
    }

    /** No path costs less than this, so each cell that was reached is at least the difference from the goal. */
    private void raiseBounds(long leastCost) {
        visits.forEach((cell, visit) -> cell.steps = Math.max(cell.steps, (leastCost - visit.cost + STEP - 1) / STEP));
    }
}
