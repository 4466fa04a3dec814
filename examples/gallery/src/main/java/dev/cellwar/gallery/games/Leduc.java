package dev.cellwar.gallery.games;

import dev.cellwar.core.Context;
import dev.cellwar.core.PerSeat;
import dev.cellwar.core.PlayingCard;
import dev.cellwar.core.Scoring;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.core.Status;
import dev.cellwar.core.json.Help;
import dev.cellwar.core.learning.Encodable;
import dev.cellwar.core.secrets.Pile;
import dev.cellwar.core.secrets.SecretRuleSet;
import dev.cellwar.core.text.Ink;
import dev.cellwar.gallery.games.Leduc.Move;
import dev.cellwar.gallery.games.Leduc.State;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

@Help("Leduc poker: a card each and one on the board, with a round of bets before and after it")
public final class Leduc implements SecretRuleSet<State, Move>, Scoring<State>, Encodable<Move, State> {
    private static final List<PlayingCard> CARDS = PlayingCard.listOf("JH JS QH QS KH KS");
    private static final int MOST_RAISES = 2;

    public enum Move {
        FOLD,
        CALL,
        RAISE
    }

    public record Cards(Pile<PlayingCard> deck, PerSeat<Pile<PlayingCard>> hands, Pile<PlayingCard> board) {}

    /** {@code round} holds the moves of this round of bets, and is kept once the last has ended. */
    public record State(Cards cards, PerSeat<Integer> paid, List<Move> round) {
        Seat mover() {
            return Seat.of(1 + round.size() % 2);
        }

        boolean isFolded() {
            return round.contains(Move.FOLD);
        }

        boolean isCalled() {
            return round.size() > 1 && round.get(round.size() - 1) == Move.CALL;
        }

        /** A pair with the board beats any single card. */
        int strength(Seat seat) {
            int rank = cards.hands.get(seat).get(0).rank();
            return rank == cards.board.get(0).rank() ? PlayingCard.ACE + rank : rank;
        }
    }

    @Override
    public State start(Context context) {
        var dealt = Pile.deck(CARDS, context).deal(1, Pile.hands(2), context);
        var cards = new Cards(dealt.from(), dealt.to(), Pile.row("board", Seats.ALL));
        return new State(cards, PerSeat.of(2, seat -> 1), List.of());
    }

    @Override
    public Status status(State state) {
        if (state.isFolded()) {
            return Status.won(state.mover(), "the other folded");
        }
        return state.isCalled() ? Status.byScores(this, state, "at the showdown") : Status.turn(state.mover());
    }

    @Override
    public List<Move> moves(State state, Seat seat) {
        return switch (Collections.frequency(state.round, Move.RAISE)) {
            case 0 -> List.of(Move.CALL, Move.RAISE);
            case MOST_RAISES -> List.of(Move.FOLD, Move.CALL);
            default -> List.of(Move.FOLD, Move.CALL, Move.RAISE);
        };
    }

    @Override
    public State apply(State state, Seat seat, Move move, Context context) {
        context.announce(seat, move);
        Cards cards = state.cards;
        int raise = move != Move.RAISE ? 0 : cards.board.isEmpty() ? 2 : 4;
        var paid = move == Move.FOLD ? state.paid : state.paid.with(seat, state.paid.get(seat.other()) + raise);
        List<Move> round = new ArrayList<>(state.round);
        round.add(move);
        State next = new State(cards, paid, List.copyOf(round));
        if (!next.isCalled()) {
            return next;
        }
        if (cards.board.isEmpty()) {
            var turned = cards.deck.deal(1, cards.board, context);
            return new State(new Cards(turned.from(), cards.hands, turned.to()), paid, List.of());
        }
        var shown = cards.hands.map(hand -> hand.shown(Seats.ALL, context));
        return new State(new Cards(cards.deck, shown, cards.board), paid, next.round);
    }

    @Override
    public double score(State state, Seat seat) {
        if (state.isFolded()) {
            return (seat == state.mover() ? 1 : -1)
                    * state.paid.get(state.mover().other());
        }
        return Integer.signum(state.strength(seat) - state.strength(seat.other())) * state.paid.get(seat);
    }

    @Override
    public Range scoreRange() {
        return new Range(-13, 13);
    }

    @Override
    public String render(State view, Ink ink) {
        return "Board " + view.cards.board + "\nCards " + view.cards.hands + "\nPaid  " + view.paid + "\n";
    }
}
