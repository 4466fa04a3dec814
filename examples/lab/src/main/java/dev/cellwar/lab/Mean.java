package dev.cellwar.lab;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.json.JsonForm;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.math3.distribution.TDistribution;

/** The mean of a figure over games. The games of one deal are not independent, so its error is measured over deals. */
final class Mean implements JsonForm<Mean.Stored> {
    /** With n as a deal's games and x as its total: the sums of 1, n, n², x, nx and x². */
    record Stored(long deals, long n, long nn, Sum x, Sum nx, Sum xx, boolean isShare) {}

    /** So many deals of the widest spread are assumed as well, since a small sample may show none by luck. */
    private static final int CAUTIOUS_DEALS = 3;

    private long deals;
    private long games;
    private long gamesSquared;
    private final Sum total = new Sum();
    private final Sum weighted = new Sum();
    private final Sum squares = new Sum();
    private boolean isShare = true;

    static List<Mean> several(int count) {
        return Stream.generate(Mean::new).limit(count).toList();
    }

    public static Mean fromJson(Stored stored) {
        BadInputException.requireRange("deals", stored.deals, Math.min(1, stored.n), Math.max(0, stored.n));
        Mean mean = new Mean();
        mean.add(stored);
        return mean;
    }

    /** Says that the figure is no share of anything, whatever values it has had. */
    void markUnbounded() {
        isShare = false;
    }

    void addDeal(double sum, int count) {
        if (count > 0) {
            deals++;
            games += count;
            gamesSquared += (long) count * count;
            total.add(sum);
            weighted.add(sum * count);
            squares.add(sum * sum);
        }
    }

    void add(Mean other) {
        add(other.jsonForm());
    }

    private void add(Stored other) {
        deals += other.deals;
        games += other.n;
        gamesSquared += other.nn;
        total.add(other.x);
        weighted.add(other.nx);
        squares.add(other.xx);
        isShare &= other.isShare;
    }

    boolean isShare() {
        return isShare;
    }

    /** A share gets Wilson's interval, on as many independent games as would vary as much. The rest get Student's. */
    Estimate estimate() {
        if (games == 0) {
            return Estimate.UNKNOWN;
        }
        BigDecimal exact = total.value().divide(BigDecimal.valueOf(games), MathContext.DECIMAL128);
        double mean = exact.doubleValue();
        double spread = Math.max(
                0,
                squares.value()
                        .subtract(exact.add(exact).multiply(weighted.value()))
                        .add(exact.pow(2).multiply(BigDecimal.valueOf(gamesSquared)))
                        .doubleValue());
        if (isShare) {
            double widest = mean * (1 - mean);
            double trials = widest == 0
                    ? 0
                    : (double) games * games / (spread / widest + (double) CAUTIOUS_DEALS * gamesSquared / deals);
            return Estimate.wilson(mean, Math.max((double) deals, trials));
        }
        if (deals < 2) {
            return new Estimate(mean, Double.NaN, Double.NaN);
        }
        double quantile = new TDistribution(null, deals - 1.0).inverseCumulativeProbability(0.975);
        double halfWidth = quantile * Math.sqrt(spread * deals / (deals - 1)) / games;
        return new Estimate(mean, mean - halfWidth, mean + halfWidth);
    }

    @Override
    public Stored jsonForm() {
        return new Stored(deals, games, gamesSquared, total, weighted, squares, isShare);
    }
}
