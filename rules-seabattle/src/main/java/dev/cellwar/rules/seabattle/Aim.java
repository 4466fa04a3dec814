package dev.cellwar.rules.seabattle;

import java.util.List;

/**
 * Says what a shot at each unknown cell is worth.
 *
 * <p>That is mostly the logarithm of its chance of a hit. But most open water is shot anyway, in the
 * search for single cells, so the misses that can be saved are those next to ships, which a sinking
 * would have cleared for nothing. The weights that correct for this were fitted by playing the
 * default game.
 */
final class Aim {
    /** For each ship expected next to the cell. */
    private static final double BESIDE_A_SHIP = -0.93;
    /** For each unknown cell that sinking the ship would clear, beyond the usual. */
    private static final double CLEARS_WHEN_HUNTING = -0.117;

    private static final double CLEARS_WHEN_FINISHING = -0.065;
    private static final int USUALLY_CLEARED = 8;
    /** For a ship whose other cells are likelier than most to hold a long ship. */
    private static final double IN_LIKELY_WATERS = 1.44;
    /** For each unknown neighbour, and each direction with two unknown cells in a row. */
    private static final double OPEN_NEIGHBOUR = 0.05;

    private static final double OPEN_DIRECTION = 0.12;
    /** For a shot beside a wound with more unknown water behind it. */
    private static final double OPEN_END = -0.18;

    private static final List<Cell> DIRECTIONS =
            List.of(new Cell(1, 0), new Cell(-1, 0), new Cell(0, 1), new Cell(0, -1));

    private final Chart chart;
    private final Sea sea;
    private final boolean finishing;
    private final double[] hitChance;
    private final double[] shipsBeside;
    /** The merits of the places through each cell, weighted by their chances. */
    private final double[] merits;

    Aim(Chart chart) {
        this.chart = chart;
        sea = chart.sea();
        finishing = !chart.wounds().isEmpty();
        hitChance = new double[sea.area()];
        shipsBeside = new double[sea.area()];
        merits = new double[sea.area()];
        List<Odds> odds = Odds.of(chart).stream()
                .filter(each -> !finishing || chart.woundsUnder(each.place()) > 0)
                .toList();
        for (Odds each : odds) {
            spread(each.place(), each.chance(), hitChance);
            sea.forEachAround(each.place(), cell -> shipsBeside[cell] += each.chance());
        }
        addMerits(odds.stream().filter(each -> each.place().length() > 1).toList());
    }

    private void addMerits(List<Odds> longShips) {
        double[] longChance = new double[sea.area()];
        longShips.forEach(each -> spread(each.place(), each.chance(), longChance));
        double sum = 0;
        double squares = 0;
        for (double chance : longChance) {
            sum += chance;
            squares += chance * chance;
        }
        double typicalChance = squares / sum;
        for (Odds each : longShips) {
            Ship place = each.place();
            int cleared = sea.margin() * (chart.unknownAround(place) - USUALLY_CLEARED);
            double merit = finishing
                    ? CLEARS_WHEN_FINISHING * cleared
                    : CLEARS_WHEN_HUNTING * cleared + IN_LIKELY_WATERS * (mean(place, longChance) / typicalChance - 1);
            spread(place, each.chance() * merit, merits);
        }
    }

    private void spread(Ship place, double amount, double[] byCell) {
        for (int along = 0; along < place.length(); along++) {
            byCell[sea.index(place, along)] += amount;
        }
    }

    private double mean(Ship place, double[] byCell) {
        double sum = 0;
        for (int along = 0; along < place.length(); along++) {
            sum += byCell[sea.index(place, along)];
        }
        return sum / place.length();
    }

    /** Returns the worth of a shot at an unknown cell, which is negative infinity if it should not be fired. */
    double worth(int x, int y) {
        int cell = sea.index(x, y);
        if (hitChance[cell] <= 0) {
            return Double.NEGATIVE_INFINITY;
        }
        double worth = StrictMath.log(hitChance[cell]) + merits[cell] / hitChance[cell];
        return worth + (finishing ? besideWound(x, y) : BESIDE_A_SHIP * shipsBeside[cell] + openness(x, y));
    }

    private double besideWound(int x, int y) {
        for (Cell step : DIRECTIONS) {
            if (chart.shows(Mark.HIT, x - step.x(), y - step.y())) {
                return chart.shows(Mark.UNKNOWN, x + step.x(), y + step.y()) ? OPEN_END : 0;
            }
        }
        return Double.NEGATIVE_INFINITY;
    }

    /** A miss in open water rules out more places for a long ship. */
    private double openness(int x, int y) {
        if (chart.board().afloat().get(0) == 1) {
            return 0;
        }
        double openness = OPEN_NEIGHBOUR * chart.unknownAround(new Ship(x, y, 1, false));
        for (Cell step : DIRECTIONS) {
            if (chart.shows(Mark.UNKNOWN, x + step.x(), y + step.y())
                    && chart.shows(Mark.UNKNOWN, x + 2 * step.x(), y + 2 * step.y())) {
                openness += OPEN_DIRECTION;
            }
        }
        return openness;
    }
}
