package dev.cellwar.rules.seabattle.bots;

import dev.cellwar.rules.seabattle.grid.Grid;
import java.util.Arrays;

/** A number for each cell, kept so that any rectangle is summed in one step. */
final class SummedAreaTable {
    private final int width;
    private final int height;
    /** It has a row and a column of zeros before the board's. */
    private final double[] totals;

    SummedAreaTable(Grid grid) {
        width = grid.width();
        height = grid.height();
        totals = new double[(width + 1) * (height + 1)];
    }

    void clear() {
        Arrays.fill(totals, 0);
    }

    void put(int x, int y, double value) {
        totals[(y + 1) * (width + 1) + x + 1] = value;
    }

    /** Ends the putting, and returns the sum of all cells. */
    double accumulate() {
        for (int row = width + 1; row < totals.length; row += width + 1) {
            double inRow = 0;
            for (int at = row + 1; at <= row + width; at++) {
                inRow += totals[at];
                totals[at] = totals[at - width - 1] + inRow;
            }
        }
        return totals[totals.length - 1];
    }

    /** Sums a rectangle, edges included. It may reach over the edge of the board. */
    double within(int left, int top, int right, int bottom) {
        int from = Math.max(0, left);
        int to = Math.min(width, right + 1);
        int above = Math.max(0, top) * (width + 1);
        int last = Math.min(height, bottom + 1) * (width + 1);
        return totals[last + to] - totals[last + from] - totals[above + to] + totals[above + from];
    }
}
