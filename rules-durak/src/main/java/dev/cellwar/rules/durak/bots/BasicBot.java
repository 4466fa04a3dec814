package dev.cellwar.rules.durak.bots;

import dev.cellwar.core.Observation;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.rules.durak.DurakMove;
import dev.cellwar.rules.durak.DurakView;
import dev.cellwar.rules.durak.Phase;
import dev.cellwar.rules.durak.cards.Cards;
import dev.cellwar.rules.durak.cards.MoveSet;

/** Plays its cheapest card, throws in no trump while the deck lasts, and takes only when it must. */
public final class BasicBot implements Bot<DurakMove, DurakView> {
    @Override
    public DurakMove choose(Observation<DurakMove, DurakView> observation) {
        DurakView view = observation.view();
        boolean defending = view.phase() == Phase.DEFENDING;
        boolean sparesTrumps = !defending && !view.table().isEmpty() && view.deckSize() > 0;
        Cards trumps = Cards.of(view.trump().suit());
        return MoveSet.move(cheapest(Cards.of(view.playable()), trumps, sparesTrumps, defending));
    }

    private static int cheapest(Cards playable, Cards trumps, boolean sparesTrumps, boolean defending) {
        Cards plain = playable.minus(trumps);
        int card = !plain.isEmpty() || sparesTrumps ? plain.lowest() : playable.lowest();
        // With no card to put, its number is above those of the other moves.
        return Math.min(card, defending ? MoveSet.TAKE : MoveSet.ENDTURN);
    }
}
