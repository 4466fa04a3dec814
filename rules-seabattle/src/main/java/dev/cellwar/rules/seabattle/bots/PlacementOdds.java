package dev.cellwar.rules.seabattle.bots;

import dev.cellwar.rules.seabattle.Ship;
import dev.cellwar.rules.seabattle.grid.Grid;
import dev.cellwar.rules.seabattle.grid.Ships;
import java.util.Arrays;
import java.util.List;

/**
 * Works out how likely each place of each ship is, given that all the ships must fit together.
 *
 * <p>This is belief propagation: each ship tells each other how likely it is to leave a place free,
 * and they do so again with what they have heard. It is exact for two ships and close for more. Unlike sampling
 * whole fleets it has no noise, and it cannot fail on a crowded board.
 */
final class PlacementOdds {
    private static final int ROUNDS = 2;
    /** No place is ruled out altogether, so that nothing is ever divided by zero. */
    private static final double LEAST_CHANCE_FREE = 1e-6;

    private static final double LEAST_WEIGHT = 1e-200;
    /** Draws ships to the wounds that no group is bound to. */
    private static final double WEIGHT_OF_A_WOUND = 20;

    private final Grid grid;
    private final List<ShipGroup> groups;
    /** At [a][b][p]: the chance that one ship of group b leaves place p of group a free. */
    private final double[][][] leftFree;
    /** At [a][p]: the weight of place p for one ship of group a, given all the other ships. */
    private final double[][] weights;

    private final double[][] priors;
    private final SummedAreaTable across;
    private final SummedAreaTable down;

    /** Weighs the places of groups, each of which has a ship and a place. */
    PlacementOdds(EnemyBoard enemy, List<ShipGroup> groups) {
        this.groups = groups;
        grid = enemy.grid();
        across = new SummedAreaTable(grid);
        down = new SummedAreaTable(grid);
        int count = groups.size();
        leftFree = new double[count][count][];
        priors = new double[count][];
        weights = new double[count][];
        for (int a = 0; a < count; a++) {
            priors[a] = priors(enemy, groups.get(a).places());
            weights[a] = priors[a];
            double[] allFree = new double[priors[a].length];
            Arrays.fill(allFree, 1);
            Arrays.fill(leftFree[a], allFree);
        }
        for (int round = 0; round < ROUNDS; round++) {
            for (int a = 0; a < count; a++) {
                update(a);
            }
        }
    }

    private static double[] priors(EnemyBoard enemy, List<Ship> places) {
        double[] priors = new double[places.size()];
        for (int place = 0; place < priors.length; place++) {
            int wounds = enemy.woundsUnder(places.get(place));
            priors[place] = wounds == 0 ? 1 : StrictMath.pow(WEIGHT_OF_A_WOUND, wounds);
        }
        return priors;
    }

    /** Returns, for each of a group's places, the chance that one of its ships lies there. */
    double[] chances(int group) {
        double[] chances = weights[group].clone();
        double scale = groups.get(group).count() / sum(chances);
        Arrays.setAll(chances, place -> chances[place] * scale);
        return chances;
    }

    /** Estimates the logarithm of the number of ways to lay out all the ships, each told from the others. */
    double logLayouts() {
        double total = 0;
        for (int a = 0; a < groups.size(); a++) {
            double weight = sum(weights[a]);
            double ofOneShip = StrictMath.log(weight);
            for (int b = 0; b < groups.size(); b++) {
                // Both ships of a pair have counted their clashes, so each gives half back.
                ofOneShip -= otherShips(a, b) * StrictMath.log(weight / sum(weightsWithout(a, b))) / 2;
            }
            total += groups.get(a).count() * ofOneShip;
        }
        return total;
    }

    private void update(int a) {
        double[] updated = priors[a].clone();
        for (int b = 0; b < groups.size(); b++) {
            int otherShips = otherShips(a, b);
            if (otherShips > 0) {
                double[] free = chanceLeftFree(b, a);
                leftFree[a][b] = free;
                for (int ship = 0; ship < otherShips; ship++) {
                    for (int place = 0; place < updated.length; place++) {
                        updated[place] = LEAST_WEIGHT + updated[place] * free[place];
                    }
                }
            }
        }
        weights[a] = updated;
    }

    /** Returns how many ships of group b there are besides one ship of group a. */
    private int otherShips(int a, int b) {
        return groups.get(b).count() - (a == b ? 1 : 0);
    }

    /** Returns the weights for a ship of group a if one ship of group b were not there. */
    private double[] weightsWithout(int a, int b) {
        double[] without = weights[a].clone();
        for (int place = 0; place < without.length; place++) {
            without[place] /= leftFree[a][b][place];
        }
        return without;
    }

    /** Returns the chance that one ship of a group leaves each place of another free. */
    private double[] chanceLeftFree(int by, int forGroup) {
        double[] weight = weightsWithout(by, forGroup);
        across.clear();
        down.clear();
        List<Ship> otherPlaces = groups.get(by).places();
        for (int place = 0; place < weight.length; place++) {
            Ship other = otherPlaces.get(place);
            (other.vertical() ? down : across).put(other.x(), other.y(), weight[place]);
        }
        double scale = 1 / (across.accumulate() + down.accumulate());
        int extent = groups.get(by).length() - 1;
        List<Ship> places = groups.get(forGroup).places();
        double[] free = new double[places.size()];
        for (int place = 0; place < free.length; place++) {
            Ship ship = places.get(place);
            int left = ship.x() - grid.margin();
            int top = ship.y() - grid.margin();
            int right = Ships.right(ship) + grid.margin();
            int bottom = Ships.bottom(ship) + grid.margin();
            double clashing =
                    across.within(left - extent, top, right, bottom) + down.within(left, top - extent, right, bottom);
            free[place] = LEAST_CHANCE_FREE + 1 - clashing * scale;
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
