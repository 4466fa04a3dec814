package dev.cellwar.rules.seabattle.bots;

import dev.cellwar.rules.seabattle.Cell;
import dev.cellwar.rules.seabattle.Mark;
import dev.cellwar.rules.seabattle.Ship;
import dev.cellwar.rules.seabattle.grid.Grid;
import java.util.List;

/**
 * Scores a shot at each unknown cell.
 *
 * <p>That is mostly the logarithm of its chance of a hit. But most open water is shot anyway, in the
 * search for single cells, so the misses that can be saved are those next to ships, which a sinking
 * would have cleared for nothing. The weights that correct for this were fitted by playing the
 * default game.
 */
final class ShotScorer {
    /** For each ship expected next to the cell. */
    private static final double BESIDE_A_SHIP = -0.93;
    /** For each unknown cell that sinking the ship would clear, beyond the usual. */
    private static final double CLEARS_WHEN_HUNTING = -0.117;

    private static final double CLEARS_WHEN_FINISHING = -0.065;
    private static final int USUALLY_CLEARED = 8;
    /** For a ship whose other cells are likelier than most to hold a long ship. */
    private static final double IN_LIKELY_AREA = 1.44;
    /** For each unknown neighbour, and each direction with two unknown cells in a row. */
    private static final double OPEN_NEIGHBOUR = 0.05;

    private static final double OPEN_DIRECTION = 0.12;
    /** For a shot beside a wound with more unknown water behind it. */
    private static final double OPEN_END = -0.18;

    private static final List<Cell> DIRECTIONS =
            List.of(new Cell(1, 0), new Cell(-1, 0), new Cell(0, 1), new Cell(0, -1));

    private final EnemyBoard enemy;
    private final Grid grid;
    private final boolean finishing;
    private final double[] hitChance;
    private final double[] shipsBeside;
    /** The bonuses of the places through each cell, weighted by their chances. */
    private final double[] bonuses;

    ShotScorer(EnemyBoard enemy) {
        this.enemy = enemy;
        grid = enemy.grid();
        finishing = !enemy.wounds().isEmpty();
        hitChance = new double[grid.area()];
        shipsBeside = new double[grid.area()];
        bonuses = new double[grid.area()];
        List<PlaceChance> odds = PlaceChance.of(enemy).stream()
                .filter(each -> !finishing || enemy.woundsUnder(each.place()) > 0)
                .toList();
        for (PlaceChance each : odds) {
            spread(each.place(), each.chance(), hitChance);
            grid.forEachAround(each.place(), cell -> shipsBeside[cell] += each.chance());
        }
        addBonuses(odds.stream().filter(each -> each.place().length() > 1).toList());
    }

    private void addBonuses(List<PlaceChance> longShips) {
        double[] longChance = new double[grid.area()];
        longShips.forEach(each -> spread(each.place(), each.chance(), longChance));
        double sum = 0;
        double squares = 0;
        for (double chance : longChance) {
            sum += chance;
            squares += chance * chance;
        }
        double typicalChance = squares / sum;
        for (PlaceChance each : longShips) {
            Ship place = each.place();
            int cleared = grid.margin() * (enemy.unknownAround(place) - USUALLY_CLEARED);
            double bonus = finishing
                    ? CLEARS_WHEN_FINISHING * cleared
                    : CLEARS_WHEN_HUNTING * cleared + IN_LIKELY_AREA * (mean(place, longChance) / typicalChance - 1);
            spread(place, each.chance() * bonus, bonuses);
        }
    }

    private void spread(Ship place, double amount, double[] byCell) {
        for (int along = 0; along < place.length(); along++) {
            byCell[grid.index(place, along)] += amount;
        }
    }

    private double mean(Ship place, double[] byCell) {
        double sum = 0;
        for (int along = 0; along < place.length(); along++) {
            sum += byCell[grid.index(place, along)];
        }
        return sum / place.length();
    }

    /** Returns the score of a shot at an unknown cell, which is negative infinity if it should not be fired. */
    double score(int x, int y) {
        int cell = grid.index(x, y);
        if (hitChance[cell] <= 0) {
            return Double.NEGATIVE_INFINITY;
        }
        double score = StrictMath.log(hitChance[cell]) + bonuses[cell] / hitChance[cell];
        return score + (finishing ? besideWound(x, y) : BESIDE_A_SHIP * shipsBeside[cell] + openness(x, y));
    }

    private double besideWound(int x, int y) {
        for (Cell step : DIRECTIONS) {
            if (enemy.shows(Mark.HIT, x - step.x(), y - step.y())) {
                return enemy.shows(Mark.UNKNOWN, x + step.x(), y + step.y()) ? OPEN_END : 0;
            }
        }
        return Double.NEGATIVE_INFINITY;
    }

    /** A miss in open water rules out more places for a long ship. */
    private double openness(int x, int y) {
        if (enemy.view().afloat().get(0) == 1) {
            return 0;
        }
        double openness = OPEN_NEIGHBOUR * enemy.unknownAround(new Ship(x, y, 1, false));
        for (Cell step : DIRECTIONS) {
            if (enemy.shows(Mark.UNKNOWN, x + step.x(), y + step.y())
                    && enemy.shows(Mark.UNKNOWN, x + 2 * step.x(), y + 2 * step.y())) {
                openness += OPEN_DIRECTION;
            }
        }
        return openness;
    }
}
