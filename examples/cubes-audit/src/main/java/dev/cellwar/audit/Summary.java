package dev.cellwar.audit;

import com.fasterxml.jackson.databind.JsonNode;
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
    private static final List<Double> FEW_GAMES = List.of(12.706, 4.303, 3.182, 2.776);

    private final List<Player> players;
    private final BigInteger seed;
    private final Tallies tallies;

    Summary(List<Player> players, BigInteger seed, Tallies tallies) {
        this.players = players;
        this.seed = seed;
        this.tallies = tallies;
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
        return SummaryTree.of(tallies, seed);
    }

    private Standing standing(Player player) {
        Tally tally = Objects.requireNonNull(tallies.byPlayer.get(player.name()));
        double games = (double) tally.games;
        double turns = tally.turns / games;
        double variance = Math.max(0, tally.squaredTurnsToWin - games * turns * turns) / (games - 1);
        double margin = tally.games == 1 ? Double.NaN : studentQuantile(games - 1) * Math.sqrt(variance / games);
        return new Standing(
                player,
                turns,
                margin,
                tally.fewestTurnsToWin,
                tally.mostTurnsToWin,
                tally.rolls / games,
                tally.score / games);
    }

    /** Returns the 97.5% point of Student's distribution, by the Cornish-Fisher series. */
    static double studentQuantile(double freedom) {
        if (freedom <= FEW_GAMES.size()) {
            return FEW_GAMES.get((int) freedom - 1);
        }
        return NORMAL_QUANTILE
                + (2.372272 + (2.822499 + (2.555850 + 1.589534 / freedom) / freedom) / freedom) / freedom;
    }
}
