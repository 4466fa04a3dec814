package dev.cellwar.audit;

import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.Map;

/** Sums over games played alone: by player, by strategy and in all, each in order of first appearance. */
final class Tallies {
    /** How a player was set up. */
    record Spec(String strategy, BigInteger threshold) {}

    final Tally all = new Tally();
    final Map<String, Tally> byPlayer = new LinkedHashMap<>();
    final Map<String, Tally> byStrategy = new LinkedHashMap<>();
    final Map<String, Spec> specs = new LinkedHashMap<>();

    void add(Game game) {
        boolean won = game.winner().equals(game.player());
        all.add(game, game.score(), won);
        Names.entry(byPlayer, game.player(), Tally::new).add(game, game.score(), won);
        Names.entry(byStrategy, game.strategy(), Tally::new).add(game, game.score(), won);
        specs.computeIfAbsent(game.player(), name -> new Spec(game.strategy(), game.threshold()));
    }
}
