package dev.cellwar.chart;

import java.util.List;
import java.util.stream.LongStream;

/** A scale whose ticks fall on round whole numbers. */
record Axis(double low, double high, long step) {
    /** Returns an axis that covers a range with about so many steps, and ends on ticks. */
    static Axis around(double low, double high, int steps) {
        long step = roundStep((high - low) / steps);
        double first = Math.floor(low / step) * step;
        return new Axis(first, Math.max(first + step, Math.ceil(high / step) * step), step);
    }

    /** Returns an axis of just this range, with about so many steps. */
    static Axis within(double low, double high, int steps) {
        return new Axis(low, high, roundStep((high - low) / steps));
    }

    private static long roundStep(double least) {
        for (long power = 1; ; power *= 10) {
            for (long step : new long[] {power, 2 * power, 5 * power}) {
                if (step >= least) {
                    return step;
                }
            }
        }
    }

    List<Long> ticks() {
        return LongStream.iterate((long) Math.ceil(low / step) * step, tick -> tick <= high, tick -> tick + step)
                .boxed()
                .toList();
    }

    /** Returns where a value falls on a stretch of the page. */
    double position(double value, double from, double to) {
        return from + (to - from) * (high == low ? 0.5 : (value - low) / (high - low));
    }
}
