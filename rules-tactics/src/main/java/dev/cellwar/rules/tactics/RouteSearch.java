package dev.cellwar.rules.tactics;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;

/**
 * One search for a shortest path: A* with the pruning of jump point search. It leaps from one row or
 * column with an obstacle to the next, so its cost follows the obstacles and not the distance.
 */
final class RouteSearch {
    private record Direction(int dx, int dy) {
        /** Returns how much a step this way changes the squared distance to a goal. */
        long gain(Cell from, Cell goal) {
            return dx * dx + dy * dy - 2 * (dx * (goal.x() - from.x()) + dy * (goal.y() - from.y()));
        }
    }

    /** A cell, the direction in which it was entered (none at the start), and the costs so far and in all. */
    private record Node(long x, long y, int dx, int dy, long cost, long estimate, long remoteness)
            implements Comparable<Node> {
        @Override
        public int compareTo(Node other) {
            return estimate != other.estimate
                    ? Long.compare(estimate, other.estimate)
                    : Long.compare(remoteness, other.remoteness);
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

    private final Obstacles obstacles;
    private final Cell from;
    private final Cell goal;
    private final long longest;
    private final List<Direction> ranked;
    private final PriorityQueue<Node> open = new PriorityQueue<>();
    private final Map<Long, Visit> visits = new HashMap<>();
    private long found = -1;

    /** Begins a search between two different cells for a path of at most some length. */
    RouteSearch(Obstacles obstacles, Cell from, Cell goal, long longest) {
        this.obstacles = obstacles;
        this.from = from;
        this.goal = goal;
        this.longest = longest;
        ranked = CLOCKWISE.stream()
                .sorted(Comparator.comparingLong(direction -> direction.gain(from, goal)))
                .toList();
        for (int rank = 0; rank < ranked.size(); rank++) {
            reach(from.x() + ranked.get(rank).dx, from.y() + ranked.get(rank).dy, 0, 0, STEP + rank);
        }
    }

    boolean isOpen() {
        return !isFound() && !open.isEmpty();
    }

    boolean isFound() {
        return found >= 0;
    }

    long length() {
        return found / STEP;
    }

    Cell firstStep() {
        Direction first = ranked.get((int) (found % STEP));
        return new Cell(from.x() + first.dx, from.y() + first.dy);
    }

    /** Goes on from the most promising cell, in the directions that no other path serves as well. */
    void advance() {
        Node node = open.remove();
        if (node.x == goal.x() && node.y == goal.y()) {
            found = node.cost;
        } else if (node.dx == 0 && node.dy == 0) {
            CLOCKWISE.forEach(direction -> leap(node, direction.dx, direction.dy));
        } else if (node.dx != 0 && node.dy != 0) {
            leap(node, node.dx, node.dy);
            leap(node, node.dx, 0);
            leap(node, 0, node.dy);
            roundCorner(node, -node.dx, 0, -node.dx, node.dy);
            roundCorner(node, 0, -node.dy, node.dx, -node.dy);
        } else {
            leap(node, node.dx, node.dy);
            roundCorner(node, node.dy, node.dx, node.dx + node.dy, node.dy + node.dx);
            roundCorner(node, -node.dy, -node.dx, node.dx - node.dy, node.dy - node.dx);
        }
    }

    private void roundCorner(Node node, int sideX, int sideY, int dx, int dy) {
        if (obstacles.isBlocked(node.x + sideX, node.y + sideY)) {
            leap(node, dx, dy);
        }
    }

    private void leap(Node node, int dx, int dy) {
        long steps = obstacles.stride(node.x, node.y, dx, dy, goal);
        if (steps != Obstacles.ENDLESS) {
            reach(node.x + dx * steps, node.y + dy * steps, dx, dy, node.cost + STEP * steps);
        }
    }

    private void reach(long x, long y, int dx, int dy, long cost) {
        long across = Math.abs(goal.x() - x);
        long down = Math.abs(goal.y() - y);
        long estimate = cost + STEP * Math.max(across, down);
        if (estimate / STEP > longest || !obstacles.isOpen(x, y)) {
            return;
        }
        // An odd factor keeps keys distinct, and stops diagonals from sharing a hash.
        Visit visit = visits.computeIfAbsent((y << Integer.SIZE | x) * 0x9E3779B97F4A7C15L, unused -> new Visit());
        int direction = 1 << (3 * (dy + 1) + dx + 1);
        if (cost < visit.cost) {
            visit.cost = cost;
            visit.directions = 0;
        }
        if (cost == visit.cost && (visit.directions & direction) == 0) {
            visit.directions |= direction;
            open.add(new Node(x, y, dx, dy, cost, estimate, across + down));
        }
    }
}
