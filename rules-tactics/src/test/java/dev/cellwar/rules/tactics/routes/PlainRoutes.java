package dev.cellwar.rules.tactics.routes;

import dev.cellwar.core.world.Area;
import dev.cellwar.rules.tactics.Cell;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;

/** The marching rule of release 0.1.0 as the manual words it: a breadth-first search over every cell. */
final class PlainRoutes {
    private static final int[] OFFSETS = {0, 1, 1, 1, 0, -1, -1, -1};

    private final boolean[][] blocked;
    private final int[][] distances;
    private final Cell goal;

    PlainRoutes(int mapSide, List<Area> blocks, int marcherSide, Cell goal) {
        int side = mapSide - marcherSide + 1;
        this.goal = goal;
        blocked = new boolean[side][side];
        distances = new int[side][side];
        Arrays.stream(distances).forEach(column -> Arrays.fill(column, -1));
        for (Area block : blocks) {
            for (long x = block.x() - marcherSide + 1; x < block.x() + block.width(); x++) {
                for (long y = block.y() - marcherSide + 1; y < block.y() + block.height(); y++) {
                    if (isOpen(new Cell(x, y))) {
                        blocked[(int) x][(int) y] = true;
                    }
                }
            }
        }
        Queue<Cell> queue = new ArrayDeque<>();
        reach(goal, 0, queue);
        while (!queue.isEmpty()) {
            Cell cell = queue.remove();
            neighbours(cell).forEach(next -> reach(next, distance(cell) + 1, queue));
        }
    }

    boolean isOpen(Cell cell) {
        return Math.min(cell.x(), cell.y()) >= 0
                && Math.max(cell.x(), cell.y()) < blocked.length
                && !blocked[(int) cell.x()][(int) cell.y()];
    }

    /** Returns the steps to the goal, or -1. */
    int distance(Cell cell) {
        return isOpen(cell) ? distances[(int) cell.x()][(int) cell.y()] : -1;
    }

    Cell step(Cell from) {
        return neighbours(from).stream()
                .filter(cell -> distance(cell) == distance(from) - 1)
                .min(Comparator.comparingLong(cell -> squared(cell.x() - goal.x()) + squared(cell.y() - goal.y())))
                .orElseThrow();
    }

    private void reach(Cell cell, int distance, Queue<Cell> queue) {
        if (isOpen(cell) && distance(cell) < 0) {
            distances[(int) cell.x()][(int) cell.y()] = distance;
            queue.add(cell);
        }
    }

    private static long squared(long value) {
        return value * value;
    }

    /** Clockwise from north. */
    private static List<Cell> neighbours(Cell cell) {
        List<Cell> cells = new ArrayList<>();
        for (int i = 0; i < 8; i++) {
            cells.add(new Cell(cell.x() + OFFSETS[i], cell.y() + OFFSETS[(i + 6) % 8]));
        }
        return cells;
    }
}
