package dev.cellwar.benchmarks.league.durak;

import dev.cellwar.benchmarks.league.League;
import dev.cellwar.lab.Entrant;
import dev.cellwar.rules.durak.Durak;
import dev.cellwar.rules.durak.DurakMove;
import dev.cellwar.rules.durak.DurakView;
import java.util.List;

/** The opponents in Durak. */
public final class DurakLeague {
    private DurakLeague() {}

    /** Returns the league. */
    public static League<DurakMove, DurakView> league() {
        var rules = new Durak();
        return new League<>(rules, List.of(Entrant.named(rules, "basic")));
    }
}
