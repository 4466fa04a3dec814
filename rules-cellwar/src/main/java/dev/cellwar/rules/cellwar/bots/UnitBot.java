package dev.cellwar.rules.cellwar.bots;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Observation;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.rules.cellwar.CellWarMove;
import dev.cellwar.rules.cellwar.CellWarView;
import dev.cellwar.rules.cellwar.CellWarView.OwnUnit;
import java.util.List;

/** A bot that chooses among its units' actions, and ends the turn when no unit can act. */
abstract class UnitBot implements Bot<CellWarMove, CellWarView> {
    final Chance random;

    UnitBot(long seed) {
        random = Chance.seeded(seed);
    }

    @Override
    public final CellWarMove choose(Observation<CellWarMove, CellWarView> observation) {
        CellWarView view = observation.view();
        List<OwnUnit> ready = view.readyUnits();
        return ready.isEmpty() ? CellWarMove.END_TURN : chooseAction(new KnownMap(view), ready);
    }

    /** Returns an action of one of the units that can act, of which there is at least one. */
    abstract CellWarMove chooseAction(KnownMap map, List<OwnUnit> ready);
}
