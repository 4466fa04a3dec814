package dev.cellwar.rules.cellwar.bots;

import static dev.cellwar.rules.cellwar.bots.Outcomes.EMPTY;
import static dev.cellwar.rules.cellwar.bots.Outcomes.INFANTRY;

import dev.cellwar.rules.cellwar.CellWarView;
import dev.cellwar.rules.cellwar.CellWarView.OtherUnit;
import dev.cellwar.rules.cellwar.CellWarView.OwnUnit;
import dev.cellwar.rules.cellwar.CellWarView.Thing;
import dev.cellwar.rules.cellwar.Position;
import java.util.Arrays;

/**
 * The map as a search changes it, with counts of what is next to each cell. Contents are numbered as in {@link
 * Outcomes}. A plug-in's unit stands as the standard enemy that is most like it, or as a wall if it is no enemy.
 */
final class Board {
    static final int WALL = Integer.MAX_VALUE;

    final Grid grid;
    final Outcomes outcomes;
    final int[] content;
    /** The chance that an enemy fighter is on a cell. */
    final double[] enemy;

    /** The number of enemy fighters to expect next to a cell. */
    final double[] threats;
    /** The number of own fighters next to a cell. */
    final int[] fighters;
    /** The number of own Factories next to a cell. */
    final int[] factories;
    /** The number of own Fortifications next to a cell. */
    final int[] builders;
    /** The number of empty cells next to a cell. */
    final int[] room;

    Board(CellWarView view, Grid grid, Outcomes outcomes) {
        this.grid = grid;
        this.outcomes = outcomes;
        content = new int[grid.size];
        enemy = new double[grid.size];
        threats = new double[grid.size];
        fighters = new int[grid.size];
        factories = new int[grid.size];
        builders = new int[grid.size];
        room = new int[grid.size];
        Arrays.fill(content, WALL);
        for (int y = 0; y < grid.height; y++) {
            for (int x = 0; x < grid.width; x++) {
                set(grid.cell(x, y), EMPTY);
            }
        }
        for (Thing thing : view.neutralUnits()) {
            place(view, thing, WALL);
        }
        for (OtherUnit unit : view.otherUnits()) {
            // Fighters move on, so those out of sight are left to guesses.
            if (view.playersLeft().contains(unit.owner()) && (unit.visible() || KnownMap.isFactory(unit))) {
                int kind = outcomes.numberOf(unit.unitType());
                place(view, unit, -(kind > 0 ? kind : KnownMap.isFortified(unit) ? INFANTRY + 1 : INFANTRY));
            }
        }
        for (OwnUnit unit : view.myUnits()) {
            int kind = outcomes.numberOf(unit.unitType());
            place(view, unit, kind > 0 ? kind : WALL);
        }
    }

    private void place(CellWarView view, Thing thing, int what) {
        if (thing.unitType().type().footprint() == 1) {
            set(grid.cell(thing.position()), what);
            return;
        }
        for (Position position : thing.cells()) {
            // A large thing may have been seen to be gone from some of its cells.
            if (view.tile(position).unitId() == thing.id()) {
                set(grid.cell(position), what);
            }
        }
    }

    boolean isOwn(int cell) {
        return content[cell] > 0 && content[cell] != WALL;
    }

    void set(int cell, int what) {
        if (content[cell] != what) {
            count(cell, -1);
            content[cell] = what;
            count(cell, 1);
        }
    }

    /** Changes the chance that an enemy fighter is on a cell. */
    void addEnemy(int cell, double chance) {
        enemy[cell] += chance;
        for (int offset : grid.around) {
            threats[cell + offset] += chance;
        }
    }

    private void count(int cell, int sign) {
        int what = content[cell];
        if (what == EMPTY) {
            add(room, cell, sign);
        } else if (what < 0) {
            addEnemy(cell, outcomes.fights(-what) ? sign : 0);
        } else if (what != WALL) {
            add(outcomes.fights(what) ? fighters : factories, cell, sign);
            if (outcomes.withstands(what)) {
                add(builders, cell, sign);
            }
        }
    }

    private void add(int[] counts, int cell, int amount) {
        for (int offset : grid.around) {
            counts[cell + offset] += amount;
        }
    }
}
