package dev.cellwar.benchmarks.league.cellwar;

import dev.cellwar.benchmarks.league.League;
import dev.cellwar.lab.Entrant;
import dev.cellwar.rules.cellwar.CellWar;
import dev.cellwar.rules.cellwar.CellWarMove;
import dev.cellwar.rules.cellwar.CellWarOptions;
import dev.cellwar.rules.cellwar.CellWarView;
import java.util.List;

/** The opponents in CellWar. */
public final class CellWarLeague {
    private CellWarLeague() {}

    /** Returns the league. */
    public static League<CellWarMove, CellWarView> league() {
        var rules = new CellWar(CellWarOptions.DEFAULT.withMaxRounds(200));
        return new League<>(rules, List.of(Entrant.named(rules, "basic")));
    }
}
