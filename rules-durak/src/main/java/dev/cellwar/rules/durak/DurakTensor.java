package dev.cellwar.rules.durak;

import dev.cellwar.core.Seat;
import dev.cellwar.core.learning.Encoder;
import dev.cellwar.rules.durak.cards.Cards;
import dev.cellwar.rules.durak.cards.MoveSet;
import java.util.List;
import java.util.stream.IntStream;

/** A view for learners, as {@link Durak#encoder} describes it. */
final class DurakTensor {
    private enum Row {
        HAND,
        EXPOSED,
        OPPONENT_KNOWN,
        OPEN_ATTACKS,
        BEATEN_ATTACKS,
        DEFENCES,
        DISCARDS,
        TRUMPS,
        TRUMP_CARD;

        void mark(Card card, float[] values) {
            values[ordinal() * Cards.COUNT + card.index()] = 1;
        }

        void mark(List<Card> cards, float[] values) {
            cards.forEach(card -> mark(card, values));
        }
    }

    private static final int CARD_VALUES = Row.values().length * Cards.COUNT;
    private static final int PHASES = Phase.values().length;
    private static final int OTHER_VALUES = 8 + PHASES;

    private DurakTensor() {}

    static Encoder<DurakMove, DurakView> encoder() {
        List<DurakMove> moves = IntStream.rangeClosed(0, MoveSet.ENDTURN)
                .mapToObj(MoveSet::move)
                .toList();
        return Encoder.listing(moves, List.of(CARD_VALUES + OTHER_VALUES), DurakTensor::write);
    }

    private static void write(DurakView view, Seat seat, float[] values) {
        Row.HAND.mark(view.hand(), values);
        Row.EXPOSED.mark(view.exposed(), values);
        Row.OPPONENT_KNOWN.mark(view.opponentKnown(), values);
        for (DurakView.Pair pair : view.table()) {
            (pair.defence().isEmpty() ? Row.OPEN_ATTACKS : Row.BEATEN_ATTACKS).mark(pair.attack(), values);
            pair.defence().ifPresent(card -> Row.DEFENCES.mark(card, values));
        }
        Row.DISCARDS.mark(view.discards(), values);
        Row.TRUMPS.mark(Cards.of(view.trump().suit()).list(), values);
        Row.TRUMP_CARD.mark(view.trump(), values);

        Score score = view.score();
        int at = CARD_VALUES;
        values[at++] = (float) view.hand().size() / Cards.COUNT;
        values[at++] = (float) view.opponentHandSize() / Cards.COUNT;
        values[at++] = (float) view.deckSize() / Cards.COUNT;
        values[at++] = view.attacker() == seat ? 1 : 0;
        values[at + view.phase().ordinal()] = 1;
        at += PHASES;
        values[at++] = (float) view.attackLimit() / Bout.MOST_ATTACKS;
        values[at++] = (float) score.winsOf(seat) / score.deals();
        values[at++] = (float) score.winsOf(seat.other()) / score.deals();
        values[at] = (float) score.draws() / score.deals();
    }
}
