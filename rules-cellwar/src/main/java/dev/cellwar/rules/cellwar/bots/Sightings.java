package dev.cellwar.rules.cellwar.bots;

import dev.cellwar.rules.cellwar.CellWarView;
import dev.cellwar.rules.cellwar.CellWarView.OtherUnit;
import dev.cellwar.rules.cellwar.CellWarView.OwnUnit;
import java.util.List;

/**
 * What a player's views have shown over time, which one view does not tell: how old each memory is, and where enemies
 * that went out of sight may be by now. It can begin at any view, from the memories that the view has.
 */
final class Sightings {
    /** The trace of an enemy that is remembered from some unknown time. */
    private static final double OLD_TRACE = 0.3;

    final Grid grid;

    private final double fading;
    private final int[] lastSeen;
    private double[] traces;
    private int round;
    private List<OwnUnit> ownUnits = List.of();

    Sightings(CellWarView view, double[] weights) {
        grid = new Grid(view.width(), view.height());
        fading = Math.min(1, Weight.FADING.in(weights));
        lastSeen = new int[grid.size];
        traces = new double[grid.size];
        round = view.round();
        for (OtherUnit enemy : view.otherUnits()) {
            traces[grid.cell(enemy.position())] = KnownMap.isFactory(enemy) ? 0 : OLD_TRACE;
        }
    }

    /** Takes in a view that is no earlier than the last. */
    void add(CellWarView view) {
        if (view.round() > round) {
            round = view.round();
            spreadTraces();
            // An own unit whose cell is out of sight now has been destroyed, most likely by an enemy that stands there.
            for (OwnUnit unit : ownUnits) {
                traces[grid.cell(unit.position())] = 1;
            }
        }
        ownUnits = view.myUnits();
        for (int y = 0; y < grid.height; y++) {
            for (int x = 0; x < grid.width; x++) {
                if (view.tiles().get(y).get(x).isVisible()) {
                    lastSeen[grid.cell(x, y)] = round;
                    traces[grid.cell(x, y)] = 0;
                }
            }
        }
        for (OtherUnit enemy : view.otherUnits()) {
            if (enemy.visible() && !KnownMap.isFactory(enemy)) {
                traces[grid.cell(enemy.position())] = 1;
            }
        }
    }

    private void spreadTraces() {
        double[] spread = new double[grid.size];
        for (int y = 0; y < grid.height; y++) {
            for (int x = 0; x < grid.width; x++) {
                int cell = grid.cell(x, y);
                double share = traces[cell] * fading / 12;
                spread[cell] += 4 * share;
                for (int offset : grid.around) {
                    spread[cell + offset] += share;
                }
            }
        }
        traces = spread;
    }

    boolean sees(int cell) {
        return lastSeen[cell] == round;
    }

    /** Returns the round in which a cell was last in sight, or 0 if that is not known. */
    int lastSeen(int cell) {
        return lastSeen[cell];
    }

    /** Returns about how many of the enemy fighters seen so far are on a cell. */
    double trace(int cell) {
        return traces[cell];
    }
}
