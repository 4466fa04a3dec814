package dev.cellwar.benchmarks.league.seabattle;

import dev.cellwar.core.Chance;
import dev.cellwar.rules.seabattle.Ship;
import dev.cellwar.rules.seabattle.bots.FleetHider;
import dev.cellwar.rules.seabattle.bots.PlaceWeights;
import dev.cellwar.rules.seabattle.bots.Surroundings;
import dev.cellwar.rules.seabattle.grid.Grid;
import java.util.List;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;

/** Learns by ridge regression how many shots each trait of a place costs the shooter, and hides by that. */
final class PlacingTuner {
    static final int TRAITS = 6;
    /** Those of long ships, those of boats, and a constant. */
    private static final int TERMS = 2 * TRAITS + 1;

    private static final double RIDGE = 30;
    /** So large that the ridge does not shrink the mean. */
    private static final double CONSTANT = 100;
    /** A place that costs the shooter so many shots more is drawn e times as often. */
    private static final double BOAT_TEMPERATURE = 0.4;
    /** It is lower because loose layouts far outnumber tight ones. */
    private static final double LONG_SHIP_TEMPERATURE = 0.08;

    private static final PlaceWeights BOAT_SPREAD = new PlaceWeights(0.5, 0.5, 2, 2, 2, 2);

    private final Grid grid;
    private RealMatrix products = MatrixUtils.createRealMatrix(TERMS, TERMS);
    private RealVector withShots = new ArrayRealVector(TERMS);

    PlacingTuner(Grid grid) {
        this.grid = grid;
    }

    static PlaceWeights placeWeights(double[] all, int from) {
        return new PlaceWeights(all[from], all[from + 1], all[from + 2], all[from + 3], all[from + 4], all[from + 5]);
    }

    static RealVector vectorOf(PlaceWeights place) {
        return new ArrayRealVector(new double[] {
            place.water(),
            place.waterBeyondLongShips(),
            place.corner(),
            place.edge(),
            place.secondLine(),
            place.thirdLine()
        });
    }

    static RealVector vectorOf(FleetHider hider) {
        return vectorOf(hider.longShips()).append(vectorOf(hider.boats()));
    }

    static FleetHider hider(RealVector weights) {
        return new FleetHider(placeWeights(weights.toArray(), 0), placeWeights(weights.toArray(), TRAITS));
    }

    /** Returns weights that pack the long ships more or less tightly, and favour other cells for boats. */
    static RealVector varied(RealVector weights, Chance random) {
        RealVector spread = vectorOf(BOAT_SPREAD).map(most -> most * (random.below(201) - 100) / 100);
        return weights.getSubVector(0, TRAITS)
                .mapMultiply(0.4 + random.below(100) / 100.0)
                .append(weights.getSubVector(TRAITS, TRAITS).add(spread));
    }

    /** Notes the shots that a fleet took, whose ships are listed longest first. */
    void add(List<Ship> fleet, double shots) {
        RealVector traits = new ArrayRealVector(TERMS);
        traits.setEntry(TERMS - 1, CONSTANT);
        for (int i = 0; i < fleet.size(); i++) {
            Ship ship = fleet.get(i);
            Surroundings earlier = new Surroundings(grid, fleet.subList(0, i));
            // Long ships are laid without regard to boats, so their first trait stays out.
            for (int trait = ship.length() > 1 ? 1 : 0; trait < TRAITS; trait++) {
                double[] alone = new double[TRAITS];
                alone[trait] = 1;
                traits.addToEntry(
                        trait + (ship.length() > 1 ? 0 : TRAITS), earlier.weigh(ship, placeWeights(alone, 0)));
            }
        }
        products = products.add(traits.outerProduct(traits));
        withShots = withShots.add(traits.mapMultiply(shots));
    }

    /** Makes what was noted count for less, since the shooter has changed. */
    void fade(double factor) {
        products = products.scalarMultiply(factor);
        withShots = withShots.mapMultiply(factor);
    }

    /** Returns the weights of a hider who favours what has cost the shooter most. */
    RealVector answer() {
        RealMatrix ridge = MatrixUtils.createRealIdentityMatrix(TERMS).scalarMultiply(RIDGE);
        RealVector costs = new LUDecomposition(products.add(ridge)).getSolver().solve(withShots);
        return costs.getSubVector(0, TRAITS)
                .mapDivide(LONG_SHIP_TEMPERATURE)
                .append(costs.getSubVector(TRAITS, TRAITS).mapDivide(BOAT_TEMPERATURE));
    }
}
