package dev.cellwar.chart;

import java.math.BigDecimal;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;

/** An {@link Axis} in units of a power of ten, for figures of any size. */
record DecimalAxis(Axis axis, int exponent) {
    private static final int STEPS = 8;

    /** Returns an axis that covers the known ones among some values. */
    static DecimalAxis around(DoubleStream values) {
        DoubleSummaryStatistics range = values.filter(Double::isFinite).summaryStatistics();
        double low = range.getCount() == 0 ? 0 : range.getMin();
        double high = range.getCount() == 0 ? 1 : range.getMax();
        double size = Math.max(1, Math.abs(high));
        double padding = high - low < size * 1e-9 ? size / 10 : 0;
        int exponent = (int) Math.floor(Math.log10(high - low + 2 * padding)) - 2;
        double unit = Math.pow(10, exponent);
        return new DecimalAxis(Axis.around((low - padding) / unit, (high + padding) / unit, STEPS), exponent);
    }

    List<BigDecimal> ticks() {
        return axis.ticks().stream()
                .map(tick -> BigDecimal.valueOf(tick, -exponent).stripTrailingZeros())
                .toList();
    }

    double position(double value, double from, double to) {
        return axis.position(value / Math.pow(10, exponent), from, to);
    }
}
