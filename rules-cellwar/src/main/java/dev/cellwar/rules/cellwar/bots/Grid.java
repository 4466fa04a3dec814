package dev.cellwar.rules.cellwar.bots;

import dev.cellwar.rules.cellwar.Direction;
import dev.cellwar.rules.cellwar.Position;

/** Numbers the cells of a map and of a margin round it, so that looking two cells away needs no check. */
final class Grid {
    private static final int MARGIN = 2;

    final int width;
    final int height;
    final int size;
    /** What to add to a cell for each of its neighbours. */
    final int[] around = new int[8];
    /** The same for each cell within two steps, itself included. */
    final int[] nearby = new int[25];

    private final int stride;

    Grid(int width, int height) {
        this.width = width;
        this.height = height;
        stride = width + 2 * MARGIN;
        size = stride * (height + 2 * MARGIN);
        int count = 0;
        for (Direction direction : Direction.values()) {
            if (direction != Direction.STAY) {
                around[count++] = offset(direction);
            }
        }
        for (int i = 0; i < nearby.length; i++) {
            nearby[i] = (i / 5 - 2) * stride + i % 5 - 2;
        }
    }

    int cell(int x, int y) {
        return (y + MARGIN) * stride + x + MARGIN;
    }

    int cell(Position position) {
        return cell(position.x(), position.y());
    }

    int offset(Direction direction) {
        return direction.dy() * stride + direction.dx();
    }

    boolean isDiagonal(int offset) {
        return Math.abs(offset) != 1 && Math.abs(offset) != stride;
    }
}
