package dev.cellwar.audit;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.audit.files.SummaryJson;
import dev.cellwar.audit.totals.SoloTotals;
import dev.cellwar.audit.totals.Totals;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** What an audit found. */
public final class Summary {
    /**
     * One player's results, unrounded.
     *
     * @param turns the mean number of turns
     * @param margin how far either side of that mean its 95% interval reaches; NaN after a single game
     * @param rolls the mean number of rolls
     * @param score the mean final total
     */
    public record Standing(
            Player player, double turns, double margin, int fewestTurns, int mostTurns, double rolls, double score) {}

    private static final double NORMAL_QUANTILE = 1.959964;
    /** Student's quantile for one to four degrees of freedom, where the series below is too rough. */
    private static final List<Double> SMALL_SAMPLE_QUANTILES = List.of(12.706, 4.303, 3.182, 2.776);

    private final List<Player> players;
    private final BigInteger seed;
    private final SoloTotals totals;

    Summary(List<Player> players, BigInteger seed, SoloTotals totals) {
        this.players = players;
        this.seed = seed;
        this.totals = totals;
    }

    /** Returns the players, fewest turns first. */
    public List<Standing> ranking() {
        return players.stream()
                .map(this::standing)
                .sorted(Comparator.comparingDouble(Standing::turns))
                .toList();
    }

    /** Returns the {@code summary} of a JSON report. */
    public JsonNode toJson() {
        return SummaryJson.of(totals, seed);
    }

    private Standing standing(Player player) {
        Totals sums = Objects.requireNonNull(totals.byPlayer.get(player.name()));
        double games = (double) sums.games;
        double turns = sums.turns / games;
        double variance = Math.max(0, sums.squaredTurnsToWin - games * turns * turns) / (games - 1);
        double margin = sums.games == 1 ? Double.NaN : studentQuantile(games - 1) * Math.sqrt(variance / games);
        return new Standing(
                player,
                turns,
                margin,
                sums.fewestTurnsToWin,
                sums.mostTurnsToWin,
                sums.rolls / games,
                sums.score / games);
    }

    /** Returns the 97.5% point of Student's distribution, by the Cornish-Fisher series. */
    static double studentQuantile(double freedom) {
        if (freedom <= SMALL_SAMPLE_QUANTILES.size()) {
            return SMALL_SAMPLE_QUANTILES.get((int) freedom - 1);
        }
        return NORMAL_QUANTILE
                + (2.372272 + (2.822499 + (2.555850 + 1.589534 / freedom) / freedom) / freedom) / freedom;
    }
}
