package dev.cellwar.benchmarks.league.cellwar;

import dev.cellwar.benchmarks.league.League;
import dev.cellwar.lab.Entrant;
import dev.cellwar.rules.cellwar.CellWar;
import dev.cellwar.rules.cellwar.CellWarMove;
import dev.cellwar.rules.cellwar.CellWarOptions;
import dev.cellwar.rules.cellwar.CellWarView;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The opponents in CellWar. */
public final class CellWarLeague {
    /** The tuner's best responses to successive settings of the strong bot. */
    static final List<Weighted> RESPONSES = List.of(
            new Weighted(
                    13.05, 1.41, 4.55, 3.48, 0.21, 3.23, -1.40, 2.74, 4.24, 1.50, 0.37, 7.25, 0.19, 1.16, 0.46, 1.82, 0,
                    0, 0),
            new Weighted(
                    15.50, 1.69, 5.86, 4.83, 0, 2.77, -1.40, 2.30, 3.32, 2.28, 0.30, 7.18, 0.24, 0.99, 0.65, 0.68,
                    -0.18, -0.09, 0.12));

    private CellWarLeague() {}

    /** Returns the league. */
    public static League<CellWarMove, CellWarView> league() {
        var rules = new CellWar(CellWarOptions.DEFAULT.withMaxRounds(200));
        List<Entrant<CellWarMove, CellWarView>> opponents = new ArrayList<>(List.of(Entrant.named(rules, "basic")));
        strategies().forEach((name, strategy) -> opponents.add(Entrant.of(name, strategy::bot)));
        return new League<>(rules, opponents);
    }

    static Map<String, Strategy> strategies() {
        Map<String, Strategy> strategies = new LinkedHashMap<>();
        strategies.put("rush-2", new Rush(2, 0));
        strategies.put("rush-4", new Rush(4, 0));
        strategies.put("rush-5", new Rush(5, 0));
        strategies.put("rush-7", new Rush(7, 0));
        strategies.put("late-rush-5", new Rush(5, 16));
        strategies.put("economy", new Economy(1));
        strategies.put("turtle", new Turtle(6, 25));
        strategies.put("raider", new Raider(new Rush(6, 0), 2));
        for (int i = 0; i < RESPONSES.size(); i++) {
            strategies.put("response-" + (i + 1), RESPONSES.get(i));
        }
        return strategies;
    }
}
