package dev.cellwar.benchmarks.league.cellwar;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Match;
import dev.cellwar.core.Seat;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.rules.cellwar.CellWar;
import dev.cellwar.rules.cellwar.CellWarMove;
import dev.cellwar.rules.cellwar.CellWarOptions;
import dev.cellwar.rules.cellwar.CellWarView;
import dev.cellwar.rules.cellwar.CellWarView.OtherUnit;
import java.util.List;
import java.util.function.LongFunction;

/** Short matches that score by how far ahead a bot is, which tells more from each than who wins. */
final class Duels {
    private static final int FIRST_ROUND_SCORED = 20;
    private static final int LAST_ROUND = 45;
    private static final int FACTORY_WORTH = 3;
    /** The usual map is drawn most often. */
    private static final List<CellWar> MAPS =
            List.of(map(10, 10), map(10, 10), map(10, 10), map(10, 10), map(7, 7), map(14, 12));

    private Duels() {}

    /** Returns a bot's mean share of the units, from both seats against each of some opponents drawn at random. */
    static double score(
            LongFunction<Bot<CellWarMove, CellWarView>> bot,
            List<LongFunction<Bot<CellWarMove, CellWarView>>> opponents,
            int draws,
            long seed) {
        Chance random = Chance.seeded(seed);
        double sum = 0;
        for (int draw = 0; draw < draws; draw++) {
            CellWar rules = random.pick(MAPS);
            var opponent = random.pick(opponents);
            long deal = Chance.derive(seed, draw);
            sum += firstSeatsShare(rules, List.of(bot.apply(deal), opponent.apply(~deal)));
            sum += 1 - firstSeatsShare(rules, List.of(opponent.apply(~deal), bot.apply(deal)));
        }
        return sum / (2 * draws);
    }

    private static double firstSeatsShare(CellWar rules, List<Bot<CellWarMove, CellWarView>> bots) {
        var match = Match.start(rules, 0);
        double sum = 0;
        for (int round = FIRST_ROUND_SCORED; round <= LAST_ROUND; round++) {
            while (!match.isOver() && match.round() < round) {
                Seat seat = match.toAct();
                match.play(seat, bots.get(seat.index()).choose(match.observe(seat)));
            }
            double own = 0;
            double all = 0;
            for (OtherUnit unit : match.reveal().otherUnits()) {
                int worth = Field.isFactory(unit) ? FACTORY_WORTH : 1;
                own += unit.owner() == Seat.FIRST ? worth : 0;
                all += worth;
            }
            sum += own / all;
        }
        return sum / (LAST_ROUND - FIRST_ROUND_SCORED + 1);
    }

    private static CellWar map(int width, int height) {
        return new CellWar(CellWarOptions.DEFAULT.withSize(width, height), List.of());
    }
}
