package dev.cellwar.gallery.games;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Configurable;
import dev.cellwar.core.Context;
import dev.cellwar.core.PerSeat;
import dev.cellwar.core.Scoring;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.core.Status;
import dev.cellwar.core.json.Help;
import dev.cellwar.core.learning.Encodable;
import dev.cellwar.core.secrets.Pile;
import dev.cellwar.core.secrets.SecretRuleSet;
import dev.cellwar.core.text.Ink;
import dev.cellwar.gallery.games.Goofspiel.Bid;
import dev.cellwar.gallery.games.Goofspiel.Rules;
import dev.cellwar.gallery.games.Goofspiel.State;
import java.util.List;
import java.util.stream.IntStream;

@Help("Goofspiel: both bid a card at once for each prize, and a tie discards it")
public record Goofspiel(Rules options)
        implements SecretRuleSet<State, Bid>, Scoring<State>, Configurable<Rules>, Encodable<Bid, State> {
    public record Rules(
            @Help("Cards in a suit, from 1 to 13") int cards,
            @Help("Whether the prizes come highest first") boolean descending,
            @Help("Whether the bids are never shown") boolean hiddenBids) {}

    public record Bid(int card) {}

    public record Player(Pile<Integer> hand, Pile<Integer> bids, int points) {}

    public record State(Pile<Integer> deck, Pile<Integer> prizes, PerSeat<Player> players) {}

    public Goofspiel() {
        this(new Rules(13, false, false));
    }

    @Override
    public Goofspiel with(Rules rules) {
        BadInputException.requireRange("cards", rules.cards, 1, 13);
        return new Goofspiel(rules);
    }

    @Override
    public State start(Context context) {
        List<Integer> suit = IntStream.rangeClosed(1, options.cards).boxed().toList();
        var deck = options.descending ? Pile.<Integer>row("deck", Seats.ALL).holding(suit) : Pile.deck(suit, context);
        var turned = deck.deal(1, Pile.row("prizes", Seats.ALL), context);
        var hands = Pile.<Integer>hands(2).map(hand -> hand.holding(suit));
        var players = PerSeat.of(2, seat -> new Player(hands.get(seat), Pile.row("bids " + seat, Seats.of(seat)), 0));
        return new State(turned.from(), turned.to(), players);
    }

    @Override
    public Status status(State state) {
        Seats bidding = state.players.seatsWhere(player -> player.bids.size() < state.prizes.size());
        return bidding.isEmpty() ? Status.byScores(this, state, "all prizes are gone") : Status.turn(bidding);
    }

    @Override
    public List<Bid> moves(State state, Seat seat) {
        return state.players.get(seat).hand.things().stream().map(Bid::new).toList();
    }

    @Override
    public State apply(State state, Seat seat, Bid bid, Context context) {
        Player own = state.players.get(seat);
        var moved = own.hand.move(bid.card, own.bids, context);
        var players = state.players.with(seat, new Player(moved.from(), moved.to(), own.points));
        int last = own.bids.size();
        if (players.get(seat.other()).bids.size() == last) {
            return new State(state.deck, state.prizes, players);
        }
        var settled = PerSeat.of(2, each -> settle(players, each, last, state.prizes.get(last), context));
        var turned = state.deck.deal(Math.min(1, state.deck.size()), state.prizes, context);
        return new State(turned.from(), turned.to(), settled);
    }

    private Player settle(PerSeat<Player> players, Seat seat, int round, int prize, Context context) {
        Player own = players.get(seat);
        int against = players.get(seat.other()).bids.get(round);
        int order = Integer.compare(own.bids.get(round), against);
        // Who takes the prize tells the other how a hidden bid compares with its own.
        Pile<Integer> bids = options.hiddenBids
                ? own.bids.hintedAt(round, card -> Integer.compare(card, against) == order, seat.other())
                : own.bids.shownAt(round, Seats.ALL, context);
        return new Player(own.hand, bids, own.points + (order > 0 ? prize : 0));
    }

    @Override
    public double score(State state, Seat seat) {
        return Integer.signum(state.players.get(seat).points - state.players.get(seat.other()).points);
    }

    @Override
    public Range scoreRange() {
        return new Range(-1, 1);
    }

    @Override
    public String render(State view, Ink ink) {
        return "Prizes " + view.prizes + "\nBids " + view.players.map(Player::bids) + "\nPoints "
                + view.players.map(Player::points) + "\n";
    }
}
