package dev.cellwar.rules.cellwar.bots;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Observation;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.rules.cellwar.CellWarMove;
import dev.cellwar.rules.cellwar.CellWarMove.Action;
import dev.cellwar.rules.cellwar.CellWarView;
import dev.cellwar.rules.cellwar.CellWarView.OtherUnit;
import dev.cellwar.rules.cellwar.CellWarView.OwnUnit;
import dev.cellwar.rules.cellwar.Direction;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Searches the turn's fights, then plans its other actions together, and plans again when a move shows something new.
 * What it remembers only adds to the view: it forgets all when a view does not follow from the last.
 */
public final class StrongBot implements Bot<CellWarMove, CellWarView> {
    /** A larger army is planned in parts, from the front. */
    private static final int UNITS_PLANNED = 40;

    private final Chance random;
    private final Outcomes outcomes;
    private final double[] weights;

    private @Nullable CellWarView last;
    private @Nullable Sightings sightings;
    private double[] distances = {};
    private List<Action> plan = new ArrayList<>();

    /** Makes a bot with a value for each {@link Weight}, for Fortifications with some number of levels. */
    public StrongBot(long seed, int fortificationLevels, double[] weights) {
        random = Chance.seeded(seed);
        outcomes = new Outcomes(fortificationLevels);
        this.weights = weights;
    }

    @Override
    public CellWarMove choose(Observation<CellWarMove, CellWarView> observation) {
        CellWarView view = observation.view();
        CellWarView before = last;
        last = view;
        if (before == null || sightings == null || !follows(view, before)) {
            sightings = new Sightings(view, weights);
            before = null;
        }
        List<OwnUnit> ready = view.readyUnits();
        if (before == null || before.round() != view.round()) {
            sightings.add(view);
            distances = Distances.toEnemy(view, sightings, weights, random);
            plan.clear();
        } else if (!holdsNoSurprise(view, before) || !canGoOn(ready)) {
            sightings.add(view);
            plan.clear();
        }
        if (ready.isEmpty()) {
            return CellWarMove.END_TURN;
        } else if (plan.isEmpty()) {
            CellWarMove unplanned = moveWithPlugIns(view, ready);
            if (unplanned != null) {
                return unplanned;
            }
            plan = plan(view, sightings);
        }
        return plan.remove(0);
    }

    private static boolean follows(CellWarView view, CellWarView before) {
        return view.playerId() == before.playerId()
                && view.width() == before.width()
                && view.height() == before.height()
                && (view.round() == before.round()
                        ? actionsLeft(view) <= actionsLeft(before)
                        : view.round() == before.round() + 1);
    }

    private static int actionsLeft(CellWarView view) {
        int actions = 0;
        for (OwnUnit unit : view.myUnits()) {
            actions += unit.actionsLeft();
        }
        return actions;
    }

    /** Returns whether one action has been played since, and has brought no enemy into sight. */
    private static boolean holdsNoSurprise(CellWarView view, CellWarView before) {
        int known = 0;
        for (OtherUnit enemy : view.otherUnits()) {
            // Both lists are in order of id.
            while (known < before.otherUnits().size()
                    && before.otherUnits().get(known).id() < enemy.id()) {
                known++;
            }
            OtherUnit was =
                    known < before.otherUnits().size() ? before.otherUnits().get(known) : null;
            if (enemy.visible() && (was == null || was.id() != enemy.id() || !was.visible())) {
                return false;
            }
        }
        return actionsLeft(view) == actionsLeft(before) - 1;
    }

    private boolean canGoOn(List<OwnUnit> ready) {
        for (OwnUnit unit : ready) {
            if (!plan.isEmpty() && unit.id() == plan.get(0).unitId()) {
                for (Direction direction : unit.validActions()) {
                    if (unit.towards(direction).equals(plan.get(0))) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** Returns a move that the search knows nothing of: by a plug-in's unit, or one that gains from a neutral thing. */
    private @Nullable CellWarMove moveWithPlugIns(CellWarView view, List<OwnUnit> ready) {
        for (OwnUnit unit : ready) {
            if (outcomes.numberOf(unit.unitType()) == 0) {
                KnownMap map = new KnownMap(view);
                return new Appraisal(map, unit, map.goal(unit.position(), random), random).bestMove();
            }
        }
        if (!view.neutralUnits().isEmpty()) {
            KnownMap map = new KnownMap(view);
            for (OwnUnit unit : ready) {
                for (Direction direction : unit.validActions()) {
                    if (map.isNeutral(unit.position().towards(direction))
                            && Appraisal.gain(map, unit, unit.towards(direction)) > 0) {
                        return unit.towards(direction);
                    }
                }
            }
        }
        return null;
    }

    private List<Action> plan(CellWarView view, Sightings seen) {
        Grid grid = seen.grid;
        Board board = new Board(view, grid, outcomes);
        Evaluation evaluation = new Evaluation(board, view, seen, distances, weights);
        List<OwnUnit> units = new ArrayList<>();
        for (OwnUnit unit : view.myUnits()) {
            if (!unit.acted() && board.isOwn(grid.cell(unit.position()))) {
                units.add(unit);
            }
        }
        List<Action> attacks = new Attacks(board, evaluation, units).best(random);
        if (!attacks.isEmpty()) {
            return attacks;
        }
        // A Factory with no room is left out unless a fighter may still make some.
        boolean fightersAreDone = units.stream().allMatch(KnownMap::isFactory);
        units.removeIf(unit -> fightersAreDone && unit.validActions().isEmpty());
        units.sort(Comparator.comparingDouble(
                unit -> distances[grid.cell(unit.position())] + (KnownMap.isFactory(unit) ? 1e9 : 0)));
        return new Deployment(board, evaluation, units.subList(0, Math.min(UNITS_PLANNED, units.size()))).best(random);
    }
}
