package dev.cellwar.chart;

import java.util.ArrayList;
import java.util.List;

/** A line's values in bounded memory: as they come in, each point stands for more of them. */
public final class Series {
    /** The mean of a run of values, at the middle of their positions, which count from 1. */
    record Point(double x, double y) {}

    private static final int MOST_POINTS = 128;

    private final long[] sums = new long[MOST_POINTS];
    private long valuesPerPoint = 1;
    private long size;

    public void add(int value) {
        if (size == MOST_POINTS * valuesPerPoint) {
            for (int i = 0; i < MOST_POINTS; i++) {
                sums[i] = 2 * i < MOST_POINTS ? sums[2 * i] + sums[2 * i + 1] : 0;
            }
            valuesPerPoint *= 2;
        }
        sums[(int) (size++ / valuesPerPoint)] += value;
    }

    long size() {
        return size;
    }

    public long valuesPerPoint() {
        return valuesPerPoint;
    }

    /** The last point takes in the values left over, since a mean of a few would stand out as noise. */
    List<Point> points() {
        int count = (int) (size / valuesPerPoint);
        List<Point> points = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            long before = i * valuesPerPoint;
            boolean takesRest = i == count - 1 && count < MOST_POINTS;
            double run = (double) (takesRest ? size - before : valuesPerPoint);
            points.add(new Point(before + (run + 1) / 2, (sums[i] + (takesRest ? sums[count] : 0)) / run));
        }
        return points;
    }
}
