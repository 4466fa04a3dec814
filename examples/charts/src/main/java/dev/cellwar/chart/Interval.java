package dev.cellwar.chart;

/** A value and the ends of its interval. An unknown one is NaN, and is left out of a chart. */
public record Interval(double value, double low, double high) {
    boolean isKnown() {
        return !Double.isNaN(value);
    }

    double bottom() {
        return Double.isNaN(low) ? value : low;
    }

    double top() {
        return Double.isNaN(high) ? value : high;
    }
}
