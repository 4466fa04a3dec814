package dev.cellwar.gallery.games;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Configurable;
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
import dev.cellwar.gallery.games.Kuhn.Move;
import dev.cellwar.gallery.games.Kuhn.State;
import dev.cellwar.gallery.games.Kuhn.Table;
import java.util.List;

@Help("Kuhn poker: a card each, an ante of 1 and one bet of 1")
public record Kuhn(Table options)
        implements SecretRuleSet<State, Move>, Scoring<State>, Configurable<Table>, Encodable<Move, State> {
    public enum Move {
        PASS,
        BET
    }

    public record Table(@Help("2, or 3 with the ace") int playerCount) {}

    public record State(Pile<PlayingCard> deck, PerSeat<Pile<PlayingCard>> hands, Seat mover, Seats bet, int toAct) {}

    public Kuhn() {
        this(new Table(2));
    }

    @Override
    public Kuhn with(Table table) {
        BadInputException.requireRange("player_count", table.playerCount, 2, 3);
        return new Kuhn(table);
    }

    @Override
    public int seats() {
        return options.playerCount;
    }

    @Override
    public State start(Context context) {
        var deck = Pile.deck(PlayingCard.listOf("JS QS KS AS").subList(0, seats() + 1), context);
        var dealt = deck.deal(1, Pile.hands(seats()), context);
        return new State(dealt.from(), dealt.to(), Seat.FIRST, Seats.NONE, seats());
    }

    @Override
    public Status status(State state) {
        return state.toAct > 0 ? Status.turn(state.mover) : Status.byScores(this, state, "took the pot");
    }

    @Override
    public List<Move> moves(State state, Seat seat) {
        return List.of(Move.PASS, Move.BET);
    }

    @Override
    public State apply(State state, Seat seat, Move move, Context context) {
        context.announce(seat, move);
        Seats bet = move == Move.BET ? state.bet.with(seat) : state.bet;
        int toAct = (state.bet.isEmpty() && move == Move.BET ? seats() : state.toAct) - 1;
        Seats showing = toAct > 0 || bet.size() == 1 ? Seats.NONE : bet.isEmpty() ? Seats.ALL : bet;
        var hands = state.hands.update(showing, hand -> hand.shown(Seats.ALL, context));
        return new State(state.deck, hands, seat.next(seats()), bet, toAct);
    }

    @Override
    public double score(State state, Seat seat) {
        Seats in = state.bet.isEmpty() ? Seats.first(seats()) : state.bet;
        boolean wins = state.hands.highestAmong(in, hand -> hand.get(0).rank()).contains(seat);
        return (wins ? seats() + state.bet.size() : 0) - (state.bet.contains(seat) ? 2 : 1);
    }

    @Override
    public Range scoreRange() {
        return new Range(-2, 2 * seats() - 2);
    }

    @Override
    public String render(State view, Ink ink) {
        String bettors = view.bet.isEmpty() ? "" : ", bet by " + view.bet;
        return "Cards " + view.hands + "\nPot " + (seats() + view.bet.size()) + bettors + "\n";
    }
}
