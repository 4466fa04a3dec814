package dev.cellwar.audit;

import java.util.LinkedHashMap;
import java.util.Map;

/** Sums over games between several players. */
final class LegacyTallies {
    final Tally all = new Tally();
    /** The players of the first game. */
    final Map<String, Tally> byPlayer = new LinkedHashMap<>();
    /** In order of first win. */
    final Map<String, Tally> byWinner = new LinkedHashMap<>();

    void add(LegacyGame game) {
        boolean isFirst = all.games == 0;
        all.add(game, 0, false);
        Names.entry(byWinner, game.winner(), Tally::new).add(game, 0, true);
        game.scores().forEach((name, score) -> {
            if (isFirst || byPlayer.containsKey(name)) {
                Names.entry(byPlayer, name, Tally::new).add(game, score, false);
            }
        });
    }
}
