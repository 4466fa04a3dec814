package dev.cellwar.rules.durak;

import dev.cellwar.core.Seat;
import java.util.List;
import java.util.Optional;

/** Builds what a seat is shown. */
final class Views {
    private Views() {}

    static DurakView of(DurakState state, Seat seat) {
        return build(state, seat, Optional.empty());
    }

    static DurakView revealing(DurakState state) {
        Bout bout = state.bout();
        List<Card> deck = bout.deal().deck().order(bout.deckSize());
        return build(state, Seat.FIRST, Optional.of(new DurakView.Revealed(Cards.list(state.hand(Seat.SECOND)), deck)));
    }

    private static DurakView build(DurakState state, Seat seat, Optional<DurakView.Revealed> revealed) {
        Bout bout = state.bout();
        Deal deal = bout.deal();
        long hand = state.hand(seat);
        long opponent = state.hand(seat.other());
        long seenByBoth = bout.exposed() | deal.trump().bit();
        long inPlay = hand | opponent | state.table() | bout.deck();
        return new DurakView(
                seat,
                Cards.list(hand),
                Cards.list(state.mover() == seat ? state.playable() : 0),
                Cards.list(hand & seenByBoth),
                Cards.count(opponent),
                Cards.list(opponent & seenByBoth),
                pairs(state.attacks(), state.covers()),
                deal.trump(),
                bout.deckSize(),
                Cards.list(Cards.ALL & ~inPlay),
                bout.attacker(),
                state.phase(),
                bout.limit(),
                bout.finished(),
                state.moves(),
                deal.score(),
                revealed);
    }

    private static List<DurakView.Pair> pairs(long attacks, long covers) {
        DurakView.Pair[] pairs = new DurakView.Pair[Row.length(attacks)];
        for (int i = 0; i < pairs.length; i++) {
            Optional<Card> defence = i < Row.length(covers) ? Optional.of(Row.get(covers, i)) : Optional.empty();
            pairs[i] = new DurakView.Pair(Row.get(attacks, i), defence);
        }
        return List.of(pairs);
    }
}
