package dev.cellwar.audit.totals;

import dev.cellwar.audit.LegacyGame;
import dev.cellwar.audit.text.Names;
import java.util.LinkedHashMap;
import java.util.Map;

/** Sums over games between several players. */
public final class LegacyTotals {
    public final Totals all = new Totals();
    /** In order of first score. */
    public final Map<String, Totals> byPlayer = new LinkedHashMap<>();
    /** In order of first win. */
    public final Map<String, Totals> byWinner = new LinkedHashMap<>();

    public void add(LegacyGame game) {

        all.add(game, 0, false);
        Names.getOrCreate(byWinner, game.winner(), Totals::new).add(game, 0, true);
        game.scores()
                .forEach((name, score) ->
                        Names.getOrCreate(byPlayer, name, Totals::new).add(game, score, false));
    }
}
