package dev.cellwar.lab;

import dev.cellwar.chart.Interval;

/** A figure with the ends of its 95% interval. What the games are too few to tell is NaN. */
public record Estimate(double value, double low, double high) {
    static final double Z = 1.959963984540054;
    static final Estimate UNKNOWN = new Estimate(Double.NaN, Double.NaN, Double.NaN);

    /** Returns a share of independent trials, with Wilson's interval. */
    public static Estimate share(double successes, double trials) {
        return wilson(successes / trials, trials);
    }

    /** The libraries' versions take only whole numbers of successes and trials. */
    static Estimate wilson(double value, double trials) {
        double weight = Z * Z / trials;
        double centre = (value + weight / 2) / (1 + weight);
        double halfWidth = Math.sqrt(weight * value * (1 - value) + weight * weight / 4) / (1 + weight);
        return new Estimate(value, value == 0 ? 0 : centre - halfWidth, value == 1 ? 1 : centre + halfWidth);
    }

    /** Returns text such as "0.512 (0.481 to 0.543)". */
    @Override
    public String toString() {
        return Numbers.decimal(value)
                + (Double.isNaN(low) ? "" : " (" + Numbers.decimal(low) + " to " + Numbers.decimal(high) + ")");
    }

    Interval interval() {
        return new Interval(value, low, high);
    }
}
