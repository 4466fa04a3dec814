package dev.cellwar.rules.tactics.routes;

import dev.cellwar.core.world.Area;
import dev.cellwar.rules.tactics.Cell;
import java.util.List;
import java.util.stream.IntStream;

/** The cells on which a marcher can never stand, kept so that a look in any direction is one search. Immutable. */
final class Obstacles {
    /** A cluster of fewer blocks is stepped round, and seldom makes a route longer. */
    private static final int SMALLEST_WALL = 9;

    final long width;
    final long height;
    final List<Area> blocks;
    /** The blocks of the larger clusters. */
    final List<Area> walls;

    private final Lines rows;
    private final Lines columns;
    private final Lines falling;
    private final Lines rising;

    /** The blocks lie on the map, and may overlap. */
    Obstacles(long width, long height, List<Area> blocks) {
        this.width = width;
        this.height = height;
        this.blocks = blocks;
        Clusters clusters = new Clusters(blocks.size());
        rows = new Lines(Direction.EAST, blocks, clusters);
        columns = new Lines(Direction.SOUTH, blocks, clusters);
        falling = new Lines(Direction.SOUTH_EAST, blocks, clusters);
        rising = new Lines(Direction.NORTH_EAST, blocks, clusters);
        int[] sizes = clusters.sizes();
        walls = IntStream.range(0, sizes.length)
                .filter(index -> sizes[index] >= SMALLEST_WALL)
                .mapToObj(blocks::get)
                .toList();
    }

    boolean isOpen(Cell cell) {
        return isOnMap(cell) && rows.stretch(cell, Direction.EAST) > 0;
    }

    /** Returns how many steps can be taken from an open cell in one direction. */
    long clearSteps(Cell from, Direction direction) {
        return alikeCells(from, direction) - 1;
    }

    /** Returns how many {@linkplain Steps#towards direct steps} can be taken from an open cell to a goal on the map. */
    long clearSteps(Cell from, Cell goal) {
        long diagonal = Math.min(Math.abs(goal.x() - from.x()), Math.abs(goal.y() - from.y()));
        long clear = diagonal == 0 ? 0 : clearSteps(from, Direction.of(from, goal));
        long all = Steps.between(from, goal);
        if (clear < diagonal || diagonal == all) {
            return Math.min(clear, all);
        }
        Cell level = Steps.towards(from, goal, diagonal);
        return Math.min(all, diagonal + clearSteps(level, Direction.of(level, goal)));
    }

    boolean isClear(Cell from, Cell goal) {
        return clearSteps(from, goal) == Steps.between(from, goal);
    }

    /** Returns a number of cells in a row, from one on, that are all open or all not. It is at least 1. */
    long alikeCells(Cell from, Direction direction) {
        if (!isOnMap(from)) {
            return cellsBeyondEdge(from, direction);
        }
        Lines lines = direction.dy == 0
                ? rows
                : direction.dx == 0 ? columns : direction.dx == direction.dy ? falling : rising;
        long onMap = Math.min(toEdge(from.x(), direction.dx, width), toEdge(from.y(), direction.dy, height));
        return Math.min(onMap, Math.abs(lines.stretch(from, direction)));
    }

    /** A line beside the map that does not turn towards it never meets it. */
    private long cellsBeyondEdge(Cell from, Direction direction) {
        boolean staysOff = (direction.dx == 0 && (from.x() < 0 || from.x() >= width))
                || (direction.dy == 0 && (from.y() < 0 || from.y() >= height));
        return staysOff ? Long.MAX_VALUE : 1;
    }

    private static long toEdge(long place, int step, long side) {
        return step == 0 ? Long.MAX_VALUE : step > 0 ? side - place : place + 1;
    }

    private boolean isOnMap(Cell cell) {
        return cell.x() >= 0 && cell.y() >= 0 && cell.x() < width && cell.y() < height;
    }
}
