package dev.cellwar.rules.tactics.routes;

import dev.cellwar.core.world.Area;
import dev.cellwar.rules.tactics.Cell;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The cells on which a marcher can never stand, kept by row and by column so that a search can jump
 * over open ground. It is immutable.
 */
final class Obstacles {
    /** The length of a jump in a direction in which nothing lies. */
    static final long ENDLESS = Long.MAX_VALUE;

    private final long width;
    private final long height;
    private final Lines rows;
    private final Lines columns;

    Obstacles(long width, long height, List<Area> blocks) {
        this.width = width;
        this.height = height;
        rows = new Lines(blocks);
        columns = new Lines(blocks.stream()
                .map(block -> new Area(block.y(), block.x(), block.height(), block.width()))
                .toList());
    }

    boolean isOpen(long x, long y) {
        return x >= 0 && y >= 0 && x < width && y < height && !isBlocked(x, y);
    }

    boolean isBlocked(long x, long y) {
        return rows.isBlocked(y, x);
    }

    /**
     * Returns how many steps lead from a cell, in one direction, to the next at which a shortest path to
     * the goal could have to turn or stop. The cells before it are not blocked.
     */
    long jumpLength(long x, long y, int dx, int dy, Cell goal) {
        if (dy == 0) {
            return Math.min(rows.toNextStop(y, x, dx), y == goal.y() ? stepsTo(x, goal.x(), dx) : ENDLESS);
        }
        if (dx == 0) {
            return Math.min(columns.toNextStop(x, y, dy), x == goal.x() ? stepsTo(y, goal.y(), dy) : ENDLESS);
        }
        return Math.min(
                Math.min(columns.toNextLine(x, dx), rows.toNextLine(y, dy)),
                Math.min(stepsTo(x, goal.x(), dx), stepsTo(y, goal.y(), dy)));
    }

    private static long stepsTo(long from, long to, int direction) {
        long steps = (to - from) * direction;
        return steps > 0 ? steps : ENDLESS;
    }

    /** The rows that cross or touch an obstacle. A stop is a cell of one that is on, above or below an obstacle. */
    private static final class Lines {
        private final long[] numbers;
        private final long[][] stops;
        private final long[][] blocked;

        Lines(List<Area> blocks) {
            Map<Long, Map<Long, Boolean>> lines = new TreeMap<>();
            for (Area block : blocks) {
                for (long y = block.y() - 1; y <= block.y() + block.height(); y++) {
                    Map<Long, Boolean> line = lines.computeIfAbsent(y, unused -> new TreeMap<>());
                    for (long x = block.x(); x < block.x() + block.width(); x++) {
                        line.merge(x, y >= block.y() && y < block.y() + block.height(), Boolean::logicalOr);
                    }
                }
            }
            numbers = keys(lines);
            stops = lines.values().stream().map(Lines::keys).toArray(long[][]::new);
            lines.values().forEach(line -> line.values().removeIf(isBlocked -> !isBlocked));
            blocked = lines.values().stream().map(Lines::keys).toArray(long[][]::new);
        }

        boolean isBlocked(long line, long along) {
            int index = Arrays.binarySearch(numbers, line);
            return index >= 0 && Arrays.binarySearch(blocked[index], along) >= 0;
        }

        long toNextLine(long line, int direction) {
            return toNext(numbers, line, direction);
        }

        long toNextStop(long line, long along, int direction) {
            int index = Arrays.binarySearch(numbers, line);
            return index < 0 ? ENDLESS : toNext(stops[index], along, direction);
        }

        private static long toNext(long[] sorted, long from, int direction) {
            int found = Arrays.binarySearch(sorted, from + direction);
            int next = found >= 0 ? found : direction > 0 ? -found - 1 : -found - 2;
            return next < 0 || next == sorted.length ? ENDLESS : Math.abs(sorted[next] - from);
        }

        private static long[] keys(Map<Long, ?> map) {
            return map.keySet().stream().mapToLong(Long::longValue).toArray();
        }
    }
}
