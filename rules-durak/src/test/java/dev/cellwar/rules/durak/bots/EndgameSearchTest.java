package dev.cellwar.rules.durak.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.Cancellation;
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
import java.util.concurrent.CancellationException;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;

class EndgameSearchTest {
    /** Gives up on its work at the hundredth time of asking. */
    private static final class Impatient extends Thread implements Cancellation {
        private int asked;

        Impatient(Runnable work) {
            super(work);
        }

        @Override
        public boolean isCancelled() {
            return ++asked >= 100;
        }
    }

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

    @Test
    void aLongSearchCanBeCancelledHalfway() {
        List<Card> cards = new ArrayList<>(Card.all());
        Chance.seeded(1).shuffle(cards);
        Position position =
                new Position(cards.subList(0, 18), cards.subList(18, 36), List.of(), cards.get(0), Seat.FIRST);
        Durak rules = new Durak(DurakOptions.DEFAULT.withPosition(position));
        DurakView view = Match.start(rules, 0).observe(Seat.FIRST).view();
        SearchState state = rules.resample(view, Seat.FIRST, Chance.seeded(1));
        var search = new FutureTask<>(() -> new EndgameSearch(Seat.FIRST, true, 100_000).forces(state, 1));

        new Impatient(search).start();

        assertThatThrownBy(search::get).hasCauseInstanceOf(CancellationException.class);
    }
}
