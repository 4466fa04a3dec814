package dev.cellwar.rules.durak;

import dev.cellwar.core.Seat;
import dev.cellwar.rules.durak.cards.CardRow;
import dev.cellwar.rules.durak.cards.Cards;
import java.util.List;
import java.util.Optional;

/** Builds what a seat is shown. */
final class Views {
    private Views() {}

    static DurakView of(DurakState state, Seat seat) {
        return build(state, seat, true, Optional.empty());
    }

    static DurakView ofSpectator(DurakState state) {
        return build(state, Seat.FIRST, false, Optional.empty());
    }

    static DurakView revealing(DurakState state) {
        Bout bout = state.bout();
        List<Card> deck = bout.deal().deck().order(bout.deckSize());
        return build(
                state,
                Seat.FIRST,
                true,
                Optional.of(new DurakView.Revealed(state.hand(Seat.SECOND).list(), deck)));
    }

    private static DurakView build(
            DurakState state, Seat seat, boolean showsHand, Optional<DurakView.Revealed> revealed) {
        Bout bout = state.bout();
        Deal deal = bout.deal();
        Cards hand = state.hand(seat);
        Cards opponent = state.hand(seat.other());
        Cards seenByBoth = bout.exposedCards().plus(Cards.of(deal.trump()));
        Cards inPlay = hand.plus(opponent).plus(state.tableCards()).plus(bout.deck());
        return new DurakView(
                seat,
                (showsHand ? hand : hand.among(seenByBoth)).list(),
                state.legalMoves()
                        .cards()
                        .onlyIf(showsHand && state.mover() == seat)
                        .list(),
                hand.among(seenByBoth).list(),
                opponent.size(),
                opponent.among(seenByBoth).list(),
                pairs(state.attackRow(), state.coverRow()),
                deal.trump(),
                bout.deckSize(),
                Cards.ALL.minus(inPlay).list(),
                bout.attacker(),
                state.phase(),
                bout.limit(),
                bout.finished(),
                state.moves(),
                deal.score(),
                revealed);
    }

    private static List<DurakView.Pair> pairs(CardRow attacks, CardRow covers) {
        DurakView.Pair[] pairs = new DurakView.Pair[attacks.size()];
        for (int i = 0; i < pairs.length; i++) {
            Optional<Card> defence = i < covers.size() ? Optional.of(covers.get(i)) : Optional.empty();
            pairs[i] = new DurakView.Pair(attacks.get(i), defence);
        }
        return List.of(pairs);
    }
}
