package dev.cellwar.rules.cellwar.bots;

import static dev.cellwar.rules.cellwar.bots.Outcomes.EMPTY;
import static dev.cellwar.rules.cellwar.bots.Outcomes.INFANTRY;

import dev.cellwar.rules.cellwar.CellWarView;
import dev.cellwar.rules.cellwar.CellWarView.OwnUnit;

/**
 * What a board is worth if the turn ends with it. The worth is a sum over cells, each of which depends only on what is
 * close to it, so a change is weighed in a time that does not grow with the map.
 */
final class Evaluation {
    private final Board board;
    private final Grid grid;
    private final Outcomes outcomes;
    private final double[] weights;
    private final double[] distances;
    /** From 0 to 1: how surely an enemy is within two steps. */
    private final double[] front;
    /** What a Factory would be worth on a cell, with no other beside it. */
    private final double[] sites;

    private final double stepWorth;

    /** Also puts the enemies that the fog may hide on the board. */
    Evaluation(Board board, CellWarView view, Sightings sightings, double[] distances, double[] weights) {
        this.board = board;
        this.weights = weights;
        this.distances = distances;
        grid = board.grid;
        outcomes = board.outcomes;
        front = new double[grid.size];
        sites = new double[grid.size];
        int factories = 0;
        for (OwnUnit unit : view.myUnits()) {
            factories += KnownMap.isFactory(unit) ? 1 : 0;
        }
        int units = view.myUnits().size();
        stepWorth = weight(Weight.STEP) + weight(Weight.MASS) * Math.min(units - factories, 40) / 10;
        guessEnemies(sightings, units);
        double factoryWorth = weight(Weight.FACTORY)
                - weight(Weight.GLUT) * factories
                + weight(Weight.SCARCITY) / (1 + factories * factories / 9.0);
        for (int y = 0; y < grid.height; y++) {
            for (int x = 0; x < grid.width; x++) {
                int cell = grid.cell(x, y);
                int walls = 0;
                for (int offset : grid.around) {
                    walls += board.content[cell + offset] == Board.WALL ? 1 : 0;
                }
                sites[cell] = factoryWorth - weight(Weight.WALL) * walls - weight(Weight.DANGER) * front[cell];
                front[cell] = Math.min(1, front[cell]);
            }
        }
    }

    /** The enemy is taken to have as many units as the player, most of them near its own ground. */
    private void guessEnemies(Sightings sightings, int units) {
        double density = weight(Weight.UNSEEN) * units / (grid.width * grid.height);
        for (int y = 0; y < grid.height; y++) {
            for (int x = 0; x < grid.width; x++) {
                int cell = grid.cell(x, y);
                if (!sightings.sees(cell) && board.content[cell] == EMPTY) {
                    double chance = weight(Weight.TRACES) * sightings.trace(cell)
                            + density * 2 / (1 + distances[cell] * distances[cell] / 25);
                    for (int offset : grid.around) {
                        chance += board.content[cell + offset] == -outcomes.factory ? weight(Weight.RECRUITS) : 0;
                    }
                    board.addEnemy(cell, Math.min(1, chance));
                }
                if (board.enemy[cell] > 0) {
                    for (int offset : grid.nearby) {
                        front[cell + offset] += board.enemy[cell] / 2;
                    }
                }
            }
        }
    }

    /** Changes a cell, and returns what that gains. */
    double change(int cell, int what) {
        double before = worthAround(cell);
        board.set(cell, what);
        return worthAround(cell) - before;
    }

    /** Returns what it gains to have a unit on one cell rather than on another. */
    double progress(int from, int to) {
        return stepWorth * (distances[from] - distances[to]);
    }

    /** Returns the part of the board's worth that depends on a cell. */
    private double worthAround(int cell) {
        double worth = worthOf(cell);
        for (int offset : grid.around) {
            worth += worthOf(cell + offset);
        }
        for (int offset : grid.nearby) {
            int other = cell + offset;
            if (board.enemy[other] > 1e-6 && board.fighters[other] + board.factories[other] > 0) {
                worth -= board.enemy[other] * worstLoss(other);
            }
        }
        return worth;
    }

    private double worthOf(int cell) {
        int what = board.content[cell];
        int fighters = board.fighters[cell];
        if (what == Board.WALL) {
            return 0;
        } else if (what < 0) {
            double worth = weight(Weight.PRESSURE) * Math.min(fighters, 3)
                    - weight(Weight.ENEMY)
                    - weight(Weight.ENEMY_STAGE) * (-what - INFANTRY);
            return outcomes.fights(-what)
                    ? worth
                    : worth - weight(Weight.ENEMY_FACTORY) + (fighters > 0 ? weight(Weight.RAID) : 0);
        }
        double worth = fighters > 0 ? weight(Weight.TERRITORY) + weight(Weight.CONTROL) * front[cell] : 0;
        if (board.factories[cell] > 0 && (what == EMPTY || !outcomes.withstands(what))) {
            double unopposed = board.threats[cell] / (1 + 3 * fighters * fighters);
            worth -= weight(Weight.UNGUARDED) * Math.min(1, unopposed);
        }
        return what == EMPTY ? worth : worth + ownWorth(cell, what);
    }

    private double ownWorth(int cell, int kind) {
        int stages = outcomes.factory - INFANTRY - 1;
        double crowd = board.factories[cell] + weight(Weight.BUILDER) * board.builders[cell];
        double site = sites[cell] - crowd * (weight(Weight.CROWDING) + weight(Weight.DENSITY) * crowd);
        double worth = weight(Weight.OWN);
        if (!outcomes.fights(kind)) {
            int room = board.room[cell];
            return worth
                    + site
                    - weight(Weight.DISARMING)
                    - (room == 0 ? weight(Weight.BLOCKED) : weight(Weight.CRAMPED) / room);
        }
        double begun = weight(Weight.BEGUN);
        double share =
                kind == INFANTRY ? weight(Weight.PROSPECT) : 1 - (1 - begun) * (outcomes.factory - kind) / stages;
        worth += Math.max(0, site) * share;
        worth += front[cell] * weight(Weight.SUPPORT) * Math.min(board.fighters[cell], 2);
        worth -= weight(Weight.JAM) / (1 + board.room[cell]);
        return outcomes.withstands(kind) ? worth + front[cell] * weight(Weight.DUG_IN) : worth;
    }

    /** Returns the most that an enemy on a cell could gain by attacking a neighbour. */
    private double worstLoss(int from) {
        double worst = 0;
        for (int offset : grid.around) {
            int cell = from + offset;
            if (board.isOwn(cell)) {
                int kind = board.content[cell];
                double others = board.threats[cell] - board.enemy[from];
                double avenged = Math.min(1, board.fighters[cell] / (1 + others));
                double loss;
                if (outcomes.withstands(kind)) {
                    loss = Math.min(1, others)
                            * (weight(Weight.EXPOSED_DUG_IN) - weight(Weight.AVENGED_DUG_IN) * avenged);
                } else {
                    loss = weight(Weight.EXPOSED) - weight(Weight.AVENGED) * avenged;
                    loss += outcomes.fights(kind) ? 0 : weight(Weight.FACTORY);
                }
                worst = Math.max(worst, loss / (1 + weight(Weight.SHARED_THREAT) * others));
            }
        }
        return worst;
    }

    private double weight(Weight weight) {
        return weight.in(weights);
    }
}
