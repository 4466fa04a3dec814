package dev.cellwar.testkit.cellwar;

import dev.cellwar.core.Match;
import dev.cellwar.core.Seat;
import dev.cellwar.rules.cellwar.CellWar;
import dev.cellwar.rules.cellwar.CellWarMove;
import dev.cellwar.rules.cellwar.CellWarOptions;
import dev.cellwar.rules.cellwar.CellWarView;
import dev.cellwar.rules.cellwar.UnitPlugin;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/** A match goes alike when its plug-ins are loaded in the opposite order. */
record AnyOrderOfJars(Game game, Match<CellWarMove, CellWarView> twin) implements Watcher {
    static Function<Game, Watcher> among(List<UnitPlugin> plugins) {
        List<UnitPlugin> reversed = new ArrayList<>(plugins);
        Collections.reverse(reversed);
        CellWar rules = new CellWar(CellWarOptions.DEFAULT, reversed);
        return game ->
                new AnyOrderOfJars(game, Match.start(rules.with(game.rules().options()), 0));
    }

    @Override
    public void before(CellWarMove move) {
        Seat seat = game.match().toAct();
        Watcher.require(
                game.match().observe(seat).moves().equals(twin.observe(seat).moves()),
                () -> "with the jars in another order, the legal moves differ");
        twin.play(seat, move);
    }

    @Override
    public void after(CellWarMove move) {
        Watcher.requireSame(
                Game.describe(game.things()), Game.describe(twin.reveal().things()), "with the jars in another order");
        Watcher.require(
                game.match().canonicalJson().equals(twin.canonicalJson()),
                () -> "with the jars in another order, the state differs");
    }
}
