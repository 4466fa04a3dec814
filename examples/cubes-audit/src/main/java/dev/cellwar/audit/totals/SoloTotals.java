package dev.cellwar.audit.totals;

import dev.cellwar.audit.Game;
import dev.cellwar.audit.text.Names;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.Map;

/** Sums over games played alone: by player, by strategy and in all, each in order of first appearance. */
public final class SoloTotals {
    /** How a player was set up. */
    public record Spec(String strategy, BigInteger threshold) {}

    public final Totals all = new Totals();
    public final Map<String, Totals> byPlayer = new LinkedHashMap<>();
    public final Map<String, Totals> byStrategy = new LinkedHashMap<>();
    public final Map<String, Spec> specs = new LinkedHashMap<>();

    public void add(Game game) {
        boolean won = game.winner().equals(game.player());
        all.add(game, game.score(), won);
        Names.getOrCreate(byPlayer, game.player(), Totals::new).add(game, game.score(), won);
        Names.getOrCreate(byStrategy, game.strategy(), Totals::new).add(game, game.score(), won);
        specs.computeIfAbsent(game.player(), name -> new Spec(game.strategy(), game.threshold()));
    }
}
