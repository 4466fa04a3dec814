package dev.cellwar.rules.seabattle.bots;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Observation;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.rules.seabattle.Mark;
import dev.cellwar.rules.seabattle.SeaBattleMove;
import dev.cellwar.rules.seabattle.SeaBattleView;
import java.util.ArrayList;
import java.util.List;

/** Finishes a wounded ship along its line, and otherwise shoots at random where a ship may be. */
public record BasicBot(Chance random) implements Bot<SeaBattleMove, SeaBattleView> {
    @Override
    public SeaBattleMove choose(Observation<SeaBattleMove, SeaBattleView> observation) {
        SeaBattleView view = observation.view();
        if (view.phase() == SeaBattleView.Phase.PLACING) {
            return observation.sample(random);
        }
        EnemyBoard enemy = new EnemyBoard(view);
        List<SeaBattleMove> best = new ArrayList<>();
        int mostHits = 0;
        for (int y = 0; y < view.height(); y++) {
            for (int x = 0; x < view.width(); x++) {
                int hits = view.enemyAt(x, y) == Mark.UNKNOWN ? hitsLeadingTo(enemy, x, y) : -1;
                if (hits > mostHits) {
                    mostHits = hits;
                    best.clear();
                }
                if (hits == mostHits) {
                    best.add(new SeaBattleMove.Shoot(x, y));
                }
            }
        }
        return random.pick(best);
    }

    /** Returns 2 at the end of a line of hits, 1 beside a hit, and otherwise 0. */
    private static int hitsLeadingTo(EnemyBoard enemy, int x, int y) {
        return Math.max(
                Math.max(hits(enemy, x, y, 1, 0), hits(enemy, x, y, -1, 0)),
                Math.max(hits(enemy, x, y, 0, 1), hits(enemy, x, y, 0, -1)));
    }

    private static int hits(EnemyBoard enemy, int x, int y, int dx, int dy) {
        return !enemy.shows(Mark.HIT, x + dx, y + dy) ? 0 : enemy.shows(Mark.HIT, x + 2 * dx, y + 2 * dy) ? 2 : 1;
    }
}
