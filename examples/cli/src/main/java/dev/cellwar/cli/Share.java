package dev.cellwar.cli;

import java.util.Locale;

/** A share of games, from 0 to 1, with the ends of its 95% Wilson interval. */
record Share(double value, double low, double high) {
    private static final double Z = 1.959963984540054;

    static Share of(double successes, long games) {
        double share = successes / games;
        double weight = Z * Z / games;
        double centre = (share + weight / 2) / (1 + weight);
        double reach = Math.sqrt(weight * share * (1 - share) + weight * weight / 4) / (1 + weight);
        return new Share(share, successes == 0 ? 0 : centre - reach, successes == games ? 1 : centre + reach);
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%.1f%% (%.1f to %.1f)", 100 * value, 100 * low, 100 * high);
    }
}
