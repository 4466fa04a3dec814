package dev.cellwar.lab;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;

/**
 * Bradley–Terry strengths, fitted by Newton's method to who did better than whom in each game.
 *
 * <p>The model's own errors would take every comparison as independent, which those of one deal are not. So the
 * errors come from how the deals really varied: the "sandwich" estimate, with a deal as a cluster.
 */
final class Ratings {
    private static final double ELO = 400 / Math.log(10);
    private static final int MOST_STEPS = 1000;
    private static final double CLOSE_ENOUGH = 1e-10;
    /** Deals that vary as the model says are assumed as well, since a few real ones may be alike by luck. */
    private static final double CAUTIOUS_DEALS_A_PLAYER = 3;

    private final int players;
    private final int seats;
    private final List<List<Integer>> tables;
    private final List<Tally> tallies;
    private final double[][] points;
    /** Each player has one imagined draw, spread over its opponents, which keeps a perfect record finite. */
    private final double imaginedGames;

    private RealVector strengths;

    Ratings(Plan plan, List<Tally> tallies) {
        this.tallies = tallies;
        players = plan.setting(0).players().size();
        seats = plan.setting(0).seats();
        tables = plan.tables();
        imaginedGames = 1.0 / (players - 1);
        points = new double[players][players];
        for (int table = 0; table < tables.size(); table++) {
            List<Integer> places = tables.get(table);
            for (int a = 0; a < seats; a++) {
                for (int b = 0; b < seats; b++) {
                    points[places.get(a)][places.get(b)] +=
                            tallies.get(table).headToHead.points(a, b);
                }
            }
        }
        strengths = new ArrayRealVector(players);
        for (int i = 0; i < MOST_STEPS; i++) {
            RealVector step = inverseInformation().operate(surplus());
            // A full step from far away can overshoot.
            strengths = strengths.add(step.mapDivide(Math.max(1, step.getLInfNorm())));
            if (step.getLInfNorm() < CLOSE_ENOUGH) {
                break;
            }
        }
    }

    /** Returns the share of their meetings in which a player did better than another, or NaN if they had none. */
    double share(int player, int other) {
        return points[player][other] / (points[player][other] + points[other][player]);
    }

    List<Estimate> estimates() {
        RealMatrix inverse = inverseInformation();
        RealMatrix covariance = inverse.multiply(scatter()).multiply(inverse);
        return IntStream.range(0, players)
                .mapToObj(player -> {
                    double rating = ELO * strengths.getEntry(player);
                    double halfWidth = Estimate.Z * ELO * Math.sqrt(covariance.getEntry(player, player));
                    return new Estimate(rating, rating - halfWidth, rating + halfWidth);
                })
                .toList();
    }

    private double chance(int player, int other) {
        return 1 / (1 + Math.exp(strengths.getEntry(other) - strengths.getEntry(player)));
    }

    /** Returns each player's points beyond those that the strengths predict: the likelihood's gradient. */
    private RealVector surplus() {
        RealVector surplus = new ArrayRealVector(players);
        for (int a = 0; a < players; a++) {
            for (int b = 0; b < players; b++) {
                surplus.addToEntry(
                        a,
                        (points[a][b] + imaginedGames / 2) * chance(b, a)
                                - (points[b][a] + imaginedGames / 2) * chance(a, b));
            }
        }
        return surplus;
    }

    /** Only differences of strength matter, so this is the inverse among the vectors whose mean is 0. */
    private RealMatrix inverseInformation() {
        RealMatrix information = MatrixUtils.createRealMatrix(players, players);
        for (int a = 0; a < players; a++) {
            for (int b = 0; b < a; b++) {
                addPair(information, a, b, (points[a][b] + points[b][a] + imaginedGames) * chance(a, b) * chance(b, a));
            }
        }
        return new LUDecomposition(information.scalarAdd(1.0 / players), 0)
                .getSolver()
                .getInverse()
                .scalarAdd(-1.0 / players);
    }

    /** Returns the covariance of the players' points. */
    private RealMatrix scatter() {
        RealMatrix scatter = MatrixUtils.createRealMatrix(players, players);
        // One deal makes up for measuring each table from its own mean.
        double modelDeals = 1 + CAUTIOUS_DEALS_A_PLAYER / Experiment.tableCount(players - 1, seats - 1);
        // A place among n varies (n + 1) / 3 times as much as n - 1 independent comparisons do.
        double modelGames = modelDeals * seats * (seats + 1) / 3;
        for (int table = 0; table < tables.size(); table++) {
            List<Integer> places = tables.get(table);
            for (int i = 0; i < seats; i++) {
                for (int j = 0; j < seats; j++) {
                    int a = places.get(i);
                    int b = places.get(j);
                    scatter.addToEntry(a, b, tallies.get(table).headToHead.scatter(i, j));
                    if (j < i) {
                        addPair(scatter, a, b, modelGames * chance(a, b) * chance(b, a));
                    }
                }
            }
        }
        for (int a = 0; a < players; a++) {
            for (int b = 0; b < a; b++) {
                // The imagined draw counts as half a win and half a loss, so a perfect record is not taken as exact.
                addPair(scatter, a, b, imaginedGames * (0.5 - chance(a, b) * chance(b, a)));
            }
        }
        return scatter;
    }

    /** Adds the covariance of a gain for one player that is the other's loss. */
    private static void addPair(RealMatrix matrix, int a, int b, double variance) {
        matrix.addToEntry(a, a, variance);
        matrix.addToEntry(b, b, variance);
        matrix.addToEntry(a, b, -variance);
        matrix.addToEntry(b, a, -variance);
    }
}
