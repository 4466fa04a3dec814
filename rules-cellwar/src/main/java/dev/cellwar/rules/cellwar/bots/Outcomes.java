package dev.cellwar.rules.cellwar.bots;

import dev.cellwar.core.RefusedException;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.rules.cellwar.CellWar;
import dev.cellwar.rules.cellwar.CellWarMove;
import dev.cellwar.rules.cellwar.CellWarView;
import dev.cellwar.rules.cellwar.CellWarView.OtherUnit;
import dev.cellwar.rules.cellwar.CellWarView.OwnUnit;
import dev.cellwar.rules.cellwar.Change;
import dev.cellwar.rules.cellwar.Factory;
import dev.cellwar.rules.cellwar.Fortification;
import dev.cellwar.rules.cellwar.Infantry;
import dev.cellwar.rules.cellwar.Position;
import dev.cellwar.rules.cellwar.UnitKind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What each action of a standard unit leads to, asked of the rules once so that a search can look it up. A cell's
 * content is a number: 0 if it is empty, from 1 up for the player's kinds in the order in which they are built, and
 * the same below 0 for an enemy's.
 */
final class Outcomes {
    static final int EMPTY = 0;
    static final int INFANTRY = 1;

    /** The contents of the actor's cell and of its target after an action. */
    record Outcome(int origin, int target) {}

    final int factory;

    private final List<UnitKind> kinds = new ArrayList<>();
    private final List<@Nullable Outcome> stays = new ArrayList<>();
    private final List<@Nullable Outcome> steps = new ArrayList<>();
    private final boolean[] fights;
    private final boolean[] withstands;

    Outcomes(int fortificationLevels) {
        kinds.add(new UnitKind(Infantry.TYPE, 0));
        for (int level = 1; level <= fortificationLevels; level++) {
            kinds.add(new UnitKind(Fortification.TYPE, level));
        }
        kinds.add(new UnitKind(Factory.TYPE, 0));
        factory = kinds.size();
        for (int actor = INFANTRY; actor <= factory; actor++) {
            stays.add(ask(actor, EMPTY, 0));
            for (int enemy = EMPTY; enemy <= factory; enemy++) {
                steps.add(ask(actor, enemy, 1));
            }
        }
        fights = new boolean[factory + 1];
        withstands = new boolean[factory + 1];
        for (int kind = INFANTRY; kind <= factory; kind++) {
            fights[kind] = step(kind, -INFANTRY) != null;
            Outcome attacked = step(INFANTRY, -kind);
            withstands[kind] = attacked != null && attacked.target < 0;
        }
    }

    /** Returns a kind's number, or 0 for a plug-in's. */
    int numberOf(UnitKind kind) {
        for (int i = 0; i < factory; i++) {
            if (kinds.get(i).type().equals(kind.type()) && kinds.get(i).turnsStanding() == kind.turnsStanding()) {
                return i + 1;
            }
        }
        return 0;
    }

    /** Returns the outcome of staying, or null if that is not allowed. */
    @Nullable
    Outcome stay(int actor) {
        return stays.get(actor - 1);
    }

    /** Returns the outcome of acting on a neighbour that is empty or an enemy, or null if that is not allowed. */
    @Nullable
    Outcome step(int actor, int target) {
        return steps.get((actor - 1) * (factory + 1) - target);
    }

    /** Returns whether a kind can attack. */
    boolean fights(int kind) {
        return fights[kind];
    }

    /** Returns whether a kind keeps its cell against one attack. */
    boolean withstands(int kind) {
        return withstands[kind];
    }

    private @Nullable Outcome ask(int actor, int enemy, int dx) {
        var own = new OwnUnit(1, Seat.FIRST, kinds.get(actor - 1), new Position(0, 0), false, List.of(), false);
        List<OtherUnit> others = enemy == EMPTY
                ? List.of()
                : List.of(new OtherUnit(2, Seat.SECOND, kinds.get(enemy - 1), new Position(1, 0), true));
        var view = new CellWarView(1, 4, 4, Seat.FIRST, 1, null, List.of(), List.of(own), others, Seats.first(2));
        List<Change> changes;
        try {
            changes = CellWar.changes(view, new CellWarMove.Action(1, dx, 0));
        } catch (RefusedException notAllowed) {
            return null;
        }
        int[] row = {actor, -enemy};
        for (Change change : changes) {
            if (change.before() != null) {
                row[change.before().position().x()] = EMPTY;
            }
        }
        for (Change change : changes) {
            Change.State after = change.after();
            if (after != null) {
                row[after.position().x()] = numberOf(after.unitType()) * (after.owner() == 1 ? 1 : -1);
            }
        }
        return new Outcome(row[0], row[dx]);
    }
}
