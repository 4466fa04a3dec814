package dev.cellwar.cli.simulate;

import java.util.Locale;

/** A proportion of games, from 0 to 1, with the ends of its 95% Wilson interval. */
record Proportion(double value, double low, double high) {
    private static final double Z = 1.959963984540054;

    static Proportion of(double successes, long games) {
        double value = successes / games;
        double weight = Z * Z / games;
        double centre = (value + weight / 2) / (1 + weight);
        double halfWidth = Math.sqrt(weight * value * (1 - value) + weight * weight / 4) / (1 + weight);
        return new Proportion(
                value, successes == 0 ? 0 : centre - halfWidth, successes == games ? 1 : centre + halfWidth);
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%.1f%% (%.1f to %.1f)", 100 * value, 100 * low, 100 * high);
    }
}
