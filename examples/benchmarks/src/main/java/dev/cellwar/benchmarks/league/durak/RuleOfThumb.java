package dev.cellwar.benchmarks.league.durak;

import dev.cellwar.core.Observation;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.rules.durak.Card;
import dev.cellwar.rules.durak.DurakMove;
import dev.cellwar.rules.durak.DurakView;
import dev.cellwar.rules.durak.Phase;
import java.util.ArrayList;
import java.util.List;

/** Puts the card that costs least, unless even that is over a limit. Its weights, in ranks, give it a style. */
final class RuleOfThumb implements Bot<DurakMove, DurakView> {
    // The places of the weights.
    private static final int TRUMP = 0;
    private static final int PAIR_LED = 1;
    private static final int PAIR_BROKEN = 2;
    private static final int RANK_ON_TABLE = 3;
    private static final int KNOWN_RANK = 4;
    private static final int KNOWN_COVER = 5;
    /** Each limit is followed by how much it falls with a full deck, and how much it rises with none. */
    private static final int ADD_LIMIT = 6;

    private static final int THROW_IN_LIMIT = 9;
    private static final int COVER_LIMIT = 12;
    private static final int COVER_LIMIT_PER_PAIR = 15;

    private final double[] weights;

    RuleOfThumb(double... weights) {
        this.weights = weights.clone();
    }

    @Override
    public DurakMove choose(Observation<DurakMove, DurakView> observation) {
        List<DurakMove> moves = observation.moves();
        if (moves.size() == 1) {
            return moves.get(0);
        }
        DurakView view = observation.view();
        DurakMove best = view.phase() == Phase.DEFENDING ? DurakMove.TAKE : DurakMove.ENDTURN;
        double least = view.table().isEmpty() ? Double.MAX_VALUE : limit(view);
        for (Card card : view.playable()) {
            double cost = cost(card, view);
            if (cost < least) {
                best = DurakMove.put(card);
                least = cost;
            }
        }
        return best;
    }

    private double limit(DurakView view) {
        boolean defending = view.phase() == Phase.DEFENDING;
        int limit = defending ? COVER_LIMIT : view.phase() == Phase.THROWING_IN ? THROW_IN_LIMIT : ADD_LIMIT;
        return weights[limit]
                + (view.deckSize() > 0 ? -weights[limit + 1] * view.deckSize() / 24 : weights[limit + 2])
                + (defending ? weights[COVER_LIMIT_PER_PAIR] * (view.table().size() - 1) : 0);
    }

    private double cost(Card card, DurakView view) {
        boolean defending = view.phase() == Phase.DEFENDING;
        double cost = card.rank() - 6 + (card.suit() == view.trump().suit() ? weights[TRUMP] : 0);
        for (Card own : view.hand()) {
            if (own.rank() == card.rank()
                    && !own.equals(card)
                    && own.suit() != view.trump().suit()) {
                cost += defending ? weights[PAIR_BROKEN] : -weights[PAIR_LED];
            }
        }
        boolean matched = false;
        for (DurakView.Pair pair : view.table()) {
            matched |= pair.attack().rank() == card.rank()
                    || (pair.defence().isPresent() && pair.defence().get().rank() == card.rank());
        }
        boolean sameRank = false;
        boolean covered = false;
        for (Card known : view.deckSize() > 0 ? view.opponentKnown() : othersHand(view)) {
            sameRank |= known.rank() == card.rank();
            covered |= known.suit() == card.suit() && known.rank() > card.rank();
        }
        if (defending) {
            return cost + (matched ? -weights[RANK_ON_TABLE] : sameRank ? weights[KNOWN_RANK] : 0);
        }
        return cost + (covered ? weights[KNOWN_COVER] : 0);
    }

    private static List<Card> othersHand(DurakView view) {
        List<Card> hand = new ArrayList<>(view.unseen());
        hand.addAll(view.opponentKnown());
        return hand;
    }
}
