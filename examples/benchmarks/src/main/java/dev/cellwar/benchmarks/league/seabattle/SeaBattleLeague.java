package dev.cellwar.benchmarks.league.seabattle;

import dev.cellwar.benchmarks.league.League;
import dev.cellwar.lab.Entrant;
import dev.cellwar.rules.seabattle.SeaBattle;
import dev.cellwar.rules.seabattle.SeaBattleMove;
import dev.cellwar.rules.seabattle.SeaBattleView;
import java.util.List;

/** The opponents in Sea battle. */
public final class SeaBattleLeague {
    private SeaBattleLeague() {}

    /** Returns the league. */
    public static League<SeaBattleMove, SeaBattleView> league() {
        var rules = new SeaBattle();
        return new League<>(rules, List.of(Entrant.named(rules, "basic")));
    }
}
