package dev.cellwar.rules.cellwar.bots;

import dev.cellwar.core.Chance;
import dev.cellwar.rules.cellwar.CellWarView;
import dev.cellwar.rules.cellwar.CellWarView.NeutralUnit;
import dev.cellwar.rules.cellwar.CellWarView.OtherUnit;
import dev.cellwar.rules.cellwar.CellWarView.OwnUnit;
import dev.cellwar.rules.cellwar.Position;
import dev.cellwar.rules.cellwar.Tile;
import java.util.Arrays;

/** How far each cell is from the enemy: from its known units, and from where it is likely to be. */
final class Distances {
    private static final double FAR = 1e9;
    /** A neutral thing counts as a long way round, so that a cell behind a closed wall still has a distance. */
    private static final double NEUTRAL_STEPS = 100;

    private Distances() {}

    /** Returns the distance in steps, by cell. */
    static double[] toEnemy(CellWarView view, Sightings sightings, double[] weights, Chance random) {
        Grid grid = sightings.grid;
        double[] toll = new double[grid.size];
        for (OwnUnit unit : view.myUnits()) {
            toll[grid.cell(unit.position())] = KnownMap.isFactory(unit) ? Weight.OBSTRUCTION.in(weights) : 0;
        }
        for (NeutralUnit thing : view.neutralUnits()) {
            for (Position position : thing.cells()) {
                toll[grid.cell(position)] = NEUTRAL_STEPS;
            }
        }
        double[] steps = new double[grid.size];
        Arrays.fill(steps, FAR);
        boolean knowsFactory = false;
        boolean knowsEnemy = false;
        for (OtherUnit enemy : view.otherUnits()) {
            if (view.playersLeft().contains(enemy.owner())) {
                knowsEnemy = true;
                knowsFactory |= KnownMap.isFactory(enemy);
                steps[grid.cell(enemy.position())] = KnownMap.isFactory(enemy) ? 0 : Weight.DETOUR.in(weights);
            }
        }
        if (!knowsFactory) {
            Position guess = likelyCell(view, sightings, random);
            if (!knowsEnemy || view.tile(guess).knowledge() == Tile.Knowledge.FOG) {
                steps[grid.cell(guess)] = 0;
            }
        }
        spread(steps, toll, Weight.DIAGONAL.in(weights), grid);
        return steps;
    }

    /** Returns the cell in reach that is unseen for longest, and of those the nearest to opposite the first unit. */
    private static Position likelyCell(CellWarView view, Sightings sightings, Chance random) {
        Grid grid = sightings.grid;
        Position home = view.myUnits().get(0).position();
        KnownMap map = new KnownMap(view);
        Position best = home;
        double least = FAR;
        for (int y = 0; y < grid.height; y++) {
            for (int x = 0; x < grid.width; x++) {
                Position cell = new Position(x, y);
                int dx = grid.width - 1 - home.x() - x;
                int dy = grid.height - 1 - home.y() - y;
                int seen = sightings.lastSeen(grid.cell(cell));
                Tile tile = view.tile(cell);
                double doubt = (dx * dx + dy * dy) / 2e5;
                if (tile.knowledge() != Tile.Knowledge.FOG) {
                    // With no age to go by, a bot that is made anew for each move must not always look in one spot.
                    doubt += seen == 0 ? 1 + random.below(1000) / 1e3 : 2 + seen;
                }
                if (doubt < least && map.connects(cell, home)) {
                    least = doubt;
                    best = cell;
                }
            }
        }
        return best;
    }

    /** Sweeps the map forwards and backwards until no cell has a shorter way through a neighbour. */
    private static void spread(double[] steps, double[] toll, double diagonal, Grid grid) {
        boolean changed = true;
        for (boolean forwards = true; changed; forwards = !forwards) {
            changed = false;
            for (int y = 0; y < grid.height; y++) {
                for (int x = 0; x < grid.width; x++) {
                    int cell = forwards ? grid.cell(x, y) : grid.cell(grid.width - 1 - x, grid.height - 1 - y);
                    for (int offset : grid.around) {
                        double through = steps[cell + offset]
                                + toll[cell + offset]
                                + (grid.isDiagonal(offset) ? 1 + diagonal : 1);
                        if (through < steps[cell]) {
                            steps[cell] = through;
                            changed = true;
                        }
                    }
                }
            }
        }
    }
}
