package dev.cellwar.rules.durak.bots;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Chance;
import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Match;
import dev.cellwar.core.Seat;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.rules.durak.Card;
import dev.cellwar.rules.durak.Durak;
import dev.cellwar.rules.durak.DurakMove;
import dev.cellwar.rules.durak.DurakOptions;
import dev.cellwar.rules.durak.DurakView;
import dev.cellwar.rules.durak.Position;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class EndgameSearchTest {
    /** Returns the first seat's result under perfect play, by plain minimax through the public API. */
    private static int value(Match<DurakMove, DurakView> match) {
        if (match.isOver()) {
            return match.outcome()
                    .flatMap(outcome -> outcome.winner())
                    .map(winner -> winner == Seat.FIRST ? 1 : -1)
                    .orElse(0);
        }
        Seat seat = match.toAct();
        int sign = seat == Seat.FIRST ? 1 : -1;
        int best = -1;
        for (DurakMove move : match.observe(seat).moves()) {
            var next = match.fork(ChanceSource.scripted());
            next.play(seat, move);
            best = Math.max(best, sign * value(next));
            if (best == 1) {
                break;
            }
        }
        return sign * best;
    }

    @Test
    void strongNeverGivesAwayAResultOnceNoCardIsHidden() {
        List<Integer> values = new ArrayList<>();
        for (int seed = 0; seed < 200; seed++) {
            List<Card> cards = new ArrayList<>(Card.all().subList(0, 16));
            Chance.seeded(seed).shuffle(cards);
            List<Card> deck = cards.subList(7, 7 + seed % 2);
            Position position = new Position(cards.subList(0, 3), cards.subList(3, 7), deck, cards.get(7), Seat.FIRST);
            Durak rules = new Durak(
                    DurakOptions.DEFAULT.withThrowInAfterTake(seed % 3 > 0).withPosition(position));
            var match = Match.start(rules, seed);
            var strong = Bots.named(rules, "strong", seed);
            int value = value(match);
            values.add(value);

            while (!match.isOver()) {
                match.play(match.toAct(), strong.choose(match.observe(match.toAct())));
                assertThat(value(match)).as("%s", position).isEqualTo(value);
            }
        }
        assertThat(values).contains(-1, 0, 1);
    }
}
