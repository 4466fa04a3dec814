package dev.cellwar.rules.seabattle;

import java.util.Arrays;
import java.util.List;

/**
 * Works out how likely each place of each ship is, given that all the ships must fit together.
 *
 * <p>This is belief propagation: each ship tells each other how likely it is to leave a place free,
 * and they do so again with what they have heard. It is exact for two ships and close for more. Unlike sampling
 * whole fleets it has no noise, and it cannot fail on a crowded board.
 */
final class Crowding {
    private static final int ROUNDS = 2;
    /** No place is ruled out altogether, so that nothing is ever divided by zero. */
    private static final double LEAST_ROOM = 1e-6;

    private static final double LEAST_WEIGHT = 1e-200;
    /** Draws ships to the wounds that no squadron is bound to. */
    private static final double WEIGHT_OF_A_WOUND = 20;

    private final Sea sea;
    private final List<Squadron> squadrons;
    /** At [a][b][p]: the chance that one ship of squadron b leaves place p of squadron a free. */
    private final double[][][] room;
    /** At [a][p]: the weight of place p for one ship of squadron a, given all the other ships. */
    private final double[][] weights;

    private final double[][] priors;
    private final RunningTotals across;
    private final RunningTotals down;

    /** Weighs the places of squadrons, each of which has a ship and a place. */
    Crowding(Chart chart, List<Squadron> squadrons) {
        this.squadrons = squadrons;
        sea = chart.sea();
        across = new RunningTotals(sea);
        down = new RunningTotals(sea);
        int count = squadrons.size();
        room = new double[count][count][];
        priors = new double[count][];
        weights = new double[count][];
        for (int a = 0; a < count; a++) {
            priors[a] = priors(chart, squadrons.get(a).places());
            weights[a] = priors[a];
            double[] allFree = new double[priors[a].length];
            Arrays.fill(allFree, 1);
            Arrays.fill(room[a], allFree);
        }
        for (int round = 0; round < ROUNDS; round++) {
            for (int a = 0; a < count; a++) {
                update(a);
            }
        }
    }

    private static double[] priors(Chart chart, List<Ship> places) {
        double[] priors = new double[places.size()];
        for (int place = 0; place < priors.length; place++) {
            int wounds = chart.woundsUnder(places.get(place));
            priors[place] = wounds == 0 ? 1 : StrictMath.pow(WEIGHT_OF_A_WOUND, wounds);
        }
        return priors;
    }

    /** Returns, for each of a squadron's places, the chance that one of its ships lies there. */
    double[] chances(int squadron) {
        double[] chances = weights[squadron].clone();
        double scale = squadrons.get(squadron).count() / sum(chances);
        Arrays.setAll(chances, place -> chances[place] * scale);
        return chances;
    }

    /** Estimates the logarithm of the number of ways to lay out all the ships, each told from the others. */
    double logLayouts() {
        double total = 0;
        for (int a = 0; a < squadrons.size(); a++) {
            double weight = sum(weights[a]);
            double ofOneShip = StrictMath.log(weight);
            for (int b = 0; b < squadrons.size(); b++) {
                // Both ships of a pair have counted their clashes, so each gives half back.
                ofOneShip -= others(a, b) * StrictMath.log(weight / sum(weightsWithout(a, b))) / 2;
            }
            total += squadrons.get(a).count() * ofOneShip;
        }
        return total;
    }

    private void update(int a) {
        double[] updated = priors[a].clone();
        for (int b = 0; b < squadrons.size(); b++) {
            int others = others(a, b);
            if (others > 0) {
                double[] free = roomLeft(b, a);
                room[a][b] = free;
                for (int ship = 0; ship < others; ship++) {
                    for (int place = 0; place < updated.length; place++) {
                        updated[place] = LEAST_WEIGHT + updated[place] * free[place];
                    }
                }
            }
        }
        weights[a] = updated;
    }

    /** Returns how many ships of squadron b there are besides one ship of squadron a. */
    private int others(int a, int b) {
        return squadrons.get(b).count() - (a == b ? 1 : 0);
    }

    /** Returns the weights for a ship of squadron a if one ship of squadron b were not there. */
    private double[] weightsWithout(int a, int b) {
        double[] without = weights[a].clone();
        for (int place = 0; place < without.length; place++) {
            without[place] /= room[a][b][place];
        }
        return without;
    }

    /** Returns the chance that one ship of a squadron leaves each place of another free. */
    private double[] roomLeft(int by, int forSquadron) {
        double[] weight = weightsWithout(by, forSquadron);
        across.clear();
        down.clear();
        List<Ship> rivals = squadrons.get(by).places();
        for (int place = 0; place < weight.length; place++) {
            Ship rival = rivals.get(place);
            (rival.vertical() ? down : across).put(rival.x(), rival.y(), weight[place]);
        }
        double scale = 1 / (across.accumulate() + down.accumulate());
        int stern = squadrons.get(by).length() - 1;
        List<Ship> places = squadrons.get(forSquadron).places();
        double[] free = new double[places.size()];
        for (int place = 0; place < free.length; place++) {
            Ship ship = places.get(place);
            int left = ship.x() - sea.margin();
            int top = ship.y() - sea.margin();
            int right = ship.right() + sea.margin();
            int bottom = ship.bottom() + sea.margin();
            double clashing =
                    across.within(left - stern, top, right, bottom) + down.within(left, top - stern, right, bottom);
            free[place] = LEAST_ROOM + 1 - clashing * scale;
        }
        return free;
    }

    private static double sum(double[] values) {
        double sum = 0;
        for (double value : values) {
            sum += value;
        }
        return sum;
    }
}
