package dev.cellwar.rules.seabattle.bots;

import dev.cellwar.rules.seabattle.Mark;
import dev.cellwar.rules.seabattle.SeaBattleView;
import dev.cellwar.rules.seabattle.Ship;
import dev.cellwar.rules.seabattle.bots.ShotWeights.CellWeights;
import dev.cellwar.rules.seabattle.grid.Grid;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * Gives the odds with which to shoot at each cell.
 *
 * <p>Long ships come first, since sinking them clears most water. It counts their places, each weighted by how well
 * it would hide a ship. Boats give no clue, so there the weights only see to it that no cell is better to hide in
 * than another: one whose sinking clears little water is shot sooner.
 */
public final class ShotScorer {
    /** Where ships may touch, wounds side by side are likelier to be on one ship than on two. */
    private static final double FOR_A_WOUND = 3;
    /** A ship's weights are scaled to this length, so that a very long one is not expected on the edge alone. */
    private static final int USUAL_LENGTH = 3;

    private final EnemyBoard enemy;
    private final Grid grid;
    private final ShotWeights weights;
    private final Surroundings surroundings;
    private final List<Integer> afloat;
    private final boolean finishing;
    private final double trust;
    /** By cell: in proportion to the chance of a long ship or, if any is wounded, of a wounded one. */
    private final double[] hitChance;

    public ShotScorer(SeaBattleView view, ShotWeights weights) {
        enemy = new EnemyBoard(view);
        this.weights = weights;
        grid = enemy.grid();
        surroundings = new Surroundings(grid, enemy.view().sunk());
        afloat = enemy.view().afloat();
        finishing = !enemy.wounds().isEmpty();
        long longShips = afloat.stream().filter(length -> length > 1).count();
        trust = 1 - weights.doubt() / Math.max(1, longShips);
        hitChance = new double[grid.area()];
        afloat.stream().distinct().filter(length -> length > 1).forEach(this::addShips);
    }

    private void addShips(int length) {
        List<Ship> places = enemy.places(length);
        double scale = trust * ClearedWater.mostAround(USUAL_LENGTH) / ClearedWater.mostAround(length);
        double[] odds = new double[places.size()];
        double total = 0;
        for (int i = 0; i < odds.length; i++) {
            odds[i] = StrictMath.exp(scale * weigh(places.get(i), weights.longShips()));
            total += odds[i];
        }
        double share = Collections.frequency(afloat, length) / total;
        for (int i = 0; i < odds.length; i++) {
            Ship place = places.get(i);
            int wounds = enemy.woundsUnder(place);
            if (!finishing || wounds > 0) {
                double chance = share * odds[i] * StrictMath.exp(FOR_A_WOUND * wounds);
                for (int along = 0; along < length; along++) {
                    hitChance[grid.index(place, along)] += chance;
                }
            }
        }
    }

    /** Returns the chance with which to shoot at each cell. */
    public double[] chances() {
        double[] logOdds = new double[grid.area()];
        Arrays.setAll(logOdds, cell -> logOdds(cell % grid.width(), cell / grid.width()));
        return Odds.chances(logOdds);
    }

    private double logOdds(int x, int y) {
        if (!enemy.shows(Mark.UNKNOWN, x, y)) {
            return Double.NEGATIVE_INFINITY;
        }
        Ship boat = new Ship(x, y, 1, false);
        if (afloat.get(0) == 1) {
            return weigh(boat, afloat.size() > 1 ? weights.forBoats() : weights.forLastBoat());
        }
        double logChance = StrictMath.log(hitChance(x, y));
        if (finishing) {
            return isBesideAWound(x, y) ? weights.finishing() * logChance : Double.NEGATIVE_INFINITY;
        }
        double onDiagonals =
                hitChance(x - 1, y - 1) + hitChance(x + 1, y - 1) + hitChance(x - 1, y + 1) + hitChance(x + 1, y + 1);
        return weights.hunting() * logChance
                + weights.besideAShip() * onDiagonals
                + trust * weigh(boat, weights.whileHunting());
    }

    private double weigh(Ship place, CellWeights by) {
        return surroundings.weigh(place, by.place()) + by.unknownAround() * enemy.unknownAround(place);
    }

    private double hitChance(int x, int y) {
        return grid.contains(x, y) ? hitChance[grid.index(x, y)] : 0;
    }

    private boolean isBesideAWound(int x, int y) {
        return enemy.shows(Mark.HIT, x - 1, y)
                || enemy.shows(Mark.HIT, x + 1, y)
                || enemy.shows(Mark.HIT, x, y - 1)
                || enemy.shows(Mark.HIT, x, y + 1);
    }
}
