package dev.cellwar.rules.durak.bots;

import static dev.cellwar.rules.durak.bots.CardMeasures.KINDS;
import static dev.cellwar.rules.durak.bots.CardMeasures.above;
import static dev.cellwar.rules.durak.bots.CardMeasures.height;
import static dev.cellwar.rules.durak.bots.CardMeasures.kind;
import static dev.cellwar.rules.durak.bots.CardMeasures.only;
import static dev.cellwar.rules.durak.bots.CardMeasures.repeats;
import static dev.cellwar.rules.durak.bots.CardMeasures.suitOf;
import static dev.cellwar.rules.durak.bots.CardMeasures.suits;
import static dev.cellwar.rules.durak.bots.CardMeasures.topping;

import dev.cellwar.core.Chance;
import dev.cellwar.rules.durak.Phase;
import dev.cellwar.rules.durak.cards.Cards;
import dev.cellwar.rules.durak.cards.MoveSet;
import java.util.Arrays;

/**
 * How likely a good player is to make each move, without search. Even in a guessed deal it goes only by what the
 * player on turn can see. Whoever changes a feature has to tune the weights again.
 */
public final class Policy {
    public static final int FEATURES = 69;

    private static final int GRAIN = 1 << 20;

    private final Network network;
    private final Inputs position = new Inputs();
    private final Inputs option = new Inputs();
    private final float[] positionUnits = new float[Network.UNITS];
    private final float[] units = new float[Network.UNITS];
    private final float[] byMove = new float[MoveSet.ENDTURN + 1];

    public Policy(Network network) {
        this.network = network;
    }

    /** Draws a move for the player on turn. */
    public int choose(SearchState state, Chance random) {
        long rest = state.legalMoves().bits();
        if (Long.bitCount(rest) > 1) {
            float[] chance = chances(state, 1);
            float point = random.below(GRAIN) / (float) GRAIN;
            for (; Long.bitCount(rest) > 1; rest &= rest - 1) {
                point -= chance[Long.numberOfTrailingZeros(rest)];
                if (point < 0) {
                    break;
                }
            }
        }
        return Long.numberOfTrailingZeros(rest);
    }

    /** Returns by number how far each legal move's log-odds lie below the best's. The next call reuses the array. */
    float[] ratings(SearchState state) {
        Arrays.fill(positionUnits, 0);
        network.feed(describe(state), positionUnits);
        long legal = state.legalMoves().bits();
        float best = -Float.MAX_VALUE;
        for (long rest = legal; rest != 0; rest &= rest - 1) {
            int move = Long.numberOfTrailingZeros(rest);
            System.arraycopy(positionUnits, 0, units, 0, Network.UNITS);
            network.feed(describe(state, move), units);
            byMove[move] = network.output(units);
            best = Math.max(best, byMove[move]);
        }
        for (long rest = legal; rest != 0; rest &= rest - 1) {
            byMove[Long.numberOfTrailingZeros(rest)] -= best;
        }
        return byMove;
    }

    /** Returns the legal moves' chances, in the array of {@link #ratings}. A sharpness below 1 evens them out. */
    public float[] chances(SearchState state, float sharpness) {
        float[] chances = ratings(state);
        long legal = state.legalMoves().bits();
        float total = 0;
        for (long rest = legal; rest != 0; rest &= rest - 1) {
            int move = Long.numberOfTrailingZeros(rest);
            chances[move] = Network.exp(sharpness * chances[move]);
            total += chances[move];
        }
        for (long rest = legal; rest != 0; rest &= rest - 1) {
            chances[Long.numberOfTrailingZeros(rest)] /= total;
        }
        return chances;
    }

    /** Returns the features that all moves share. */
    public Inputs describe(SearchState state) {
        Cards trumps = state.trumps();
        Cards hand = state.hand(state.mover());
        Cards table = state.tableCards();
        Cards known = known(state);
        Cards unseen = unseen(state, known);
        int others = state.hand(state.mover().other()).size();
        float share = share(state, known, unseen);
        int deck = state.deckSize();
        Inputs in = position;
        in.restart(0);
        in.addOneOf(4, table.isEmpty() ? 3 : state.phase().ordinal());
        in.add(deck / 12f);
        in.add(deck == 0);
        in.add(deck > 0 ? 3f / (deck + 2) : 0);
        in.addOneOf(5, deck > 0 ? Math.max(0, deck - table.size()) : -1);
        in.add(height(Cards.of(state.trump()).onlyIf(deck > 0)));
        in.add(hand.size() / 4f - 1.25f);
        in.add(others / 4f - 1.25f);
        in.addOneOf(2, hand.size() - 1);
        in.addOneOf(2, others - 1);
        in.add(hand.among(trumps).size() / 2f);
        in.add(height(hand.among(trumps)));
        in.add(height(hand.minus(trumps)) - hand.minus(trumps).size() / 2f);
        in.add(suits(hand.minus(trumps)) - 2);
        in.add(repeats(hand) / 2f);
        in.add(table.size() / 4f);
        in.add(table.among(trumps).size());
        in.add(height(table) - table.size() / 2f);
        in.add(hand.matchingRanks(table).size() / 2f);
        in.add(expected(Cards.ALL.matchingRanks(table), known, unseen, share));
        in.add(expected(trumps, known, unseen, share) / 2);
        in.add(height(known.minus(trumps)) - known.minus(trumps).size() / 2f);
        in.add(deck > 1 ? 4 * height(unseen) / unseen.size() - 2 : 0);
        in.add(topping(hand, known.plus(unseen)).among(trumps).size());
        in.add(topping(known, hand).minus(trumps).size() / 2f);
        return in;
    }

    /** Returns the features of one move, which follow those of the state that was described last. */
    public Inputs describe(SearchState state, int move) {
        Inputs in = option;
        in.restart(position.next());
        Cards trumps = state.trumps();
        if (!MoveSet.isPut(move)) {
            in.addOneOf(3, state.phase().ordinal());
            return in;
        }
        Cards kept = state.hand(state.mover()).minus(only(move));
        Cards known = known(state);
        Cards unseen = unseen(state, known);
        float share = share(state, known, unseen);
        Cards rank = Cards.ALL.matchingRanks(only(move));
        Cards higher = above(move);
        Cards lower = suitOf(move).minus(higher);
        Cards beating = Cards.beating(move, trumps);
        Cards answers = known.among(beating);
        boolean defending = state.phase() == Phase.DEFENDING;
        boolean newRank = rank.among(state.tableCards()).isEmpty();
        in.addOneOf(3, -1);
        in.addOneOf(KINDS, kind(move, trumps));
        in.add(kept.among(rank).minus(trumps).size());
        in.add(kept.among(rank).among(trumps).size());
        in.add(kept.among(higher).size() / 2f);
        in.add(kept.among(lower).size() / 2f);
        in.add(kept.among(suitOf(move)).isEmpty());
        in.add(expected(lower, known, unseen, share) / 2);
        in.add(Math.min(1.5f, expected(higher, known, unseen, share)));
        in.add(defending && !newRank);
        in.add(defending && newRank ? expected(rank.minus(trumps), known, unseen, share) : 0);
        in.add(defending && newRank ? expected(rank.among(trumps), known, unseen, share) : 0);
        in.add(defending ? 0 : expected(rank, known, unseen, share));
        in.add(!defending && !known.among(higher).isEmpty());
        in.add(!defending && answers.isEmpty() ? 1 / (1 + 2 * expected(beating, known, unseen, share)) : 0);
        in.add(!defending && !answers.isEmpty() && answers.matchingRanks(kept).equals(answers));
        return in;
    }

    /** Returns the cards that the player on turn knows the other to hold: all, once none lies face down. */
    private static Cards known(SearchState state) {
        Cards seen = state.exposed().plus(Cards.of(state.trump())).plus(Cards.ALL.onlyIf(state.deckSize() <= 1));
        return state.hand(state.mover().other()).among(seen);
    }

    private static Cards unseen(SearchState state, Cards known) {
        return state.hand(state.mover().other()).minus(known).plus(state.deck()).minus(Cards.of(state.trump()));
    }

    /** Returns the share of the unseen cards that the other player holds. */
    private static float share(SearchState state, Cards known, Cards unseen) {
        return state.hand(state.mover().other()).minus(known).size() / (float) Math.max(1, unseen.size());
    }

    /** Returns how many of some cards the other player holds on average. */
    private static float expected(Cards cards, Cards known, Cards unseen, float share) {
        return known.among(cards).size() + share * unseen.among(cards).size();
    }
}
