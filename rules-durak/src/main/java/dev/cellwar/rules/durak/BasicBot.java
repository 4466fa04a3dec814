package dev.cellwar.rules.durak;

import dev.cellwar.core.Observation;
import dev.cellwar.core.bots.Bot;

/** Plays its cheapest card, throws in no trump while the deck lasts, and takes only when it must. */
final class BasicBot implements Bot<DurakMove, DurakView> {
    @Override
    public DurakMove choose(Observation<DurakMove, DurakView> observation) {
        DurakView view = observation.view();
        boolean defending = view.phase() == Phase.DEFENDING;
        boolean sparesTrumps = !defending && !view.table().isEmpty() && view.deckSize() > 0;
        long trumps = Cards.suitOf(view.trump().index());
        return Choices.move(cheapest(Cards.of(view.playable()), trumps, sparesTrumps, defending));
    }

    /** Returns the same choice for the player on turn in a guessed state. */
    static int choose(DurakState state) {
        Bout bout = state.bout();
        boolean defending = state.phase() == Phase.DEFENDING;
        boolean sparesTrumps = !defending && state.table() != 0 && bout.deckSize() > 0;
        return cheapest(state.playable(), bout.deal().trumps(), sparesTrumps, defending);
    }

    private static int cheapest(long playable, long trumps, boolean sparesTrumps, boolean defending) {
        long plain = playable & ~trumps;
        long wanted = plain != 0 || sparesTrumps ? plain : playable;
        return Math.min(Cards.lowest(wanted), defending ? Choices.TAKE : Choices.ENDTURN);
    }
}
