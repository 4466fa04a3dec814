package dev.cellwar.gallery.games;

import dev.cellwar.core.Context;
import dev.cellwar.core.PerSeat;
import dev.cellwar.core.PlayingCard;
import dev.cellwar.core.PlayingCard.Suit;
import dev.cellwar.core.Scoring;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.core.Status;
import dev.cellwar.core.json.Help;
import dev.cellwar.core.learning.Encodable;
import dev.cellwar.core.learning.Encoder;
import dev.cellwar.core.secrets.Pile;
import dev.cellwar.core.secrets.SecretRuleSet;
import dev.cellwar.core.text.Ink;
import dev.cellwar.gallery.games.Hearts.Put;
import dev.cellwar.gallery.games.Hearts.State;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

@Help("Hearts: pass three cards to the left, then take no heart and not the queen of spades, or else take them all")
public final class Hearts implements SecretRuleSet<State, Put>, Scoring<State>, Encodable<Put, State> {
    private static final PlayingCard TWO_OF_CLUBS = new PlayingCard(2, Suit.CLUBS);
    private static final PlayingCard QUEEN_OF_SPADES = new PlayingCard(PlayingCard.QUEEN, Suit.SPADES);
    private static final int PASSED = 3;
    private static final int MOON = 26;

    /** Passes a card, or plays it. */
    public record Put(PlayingCard card) {}

    public record State(
            PerSeat<Pile<PlayingCard>> hands,
            PerSeat<Pile<PlayingCard>> passing,
            Pile<PlayingCard> trick,
            PerSeat<Pile<PlayingCard>> taken,
            Seat mover) {
        /** Once the passing is over, the two of clubs has been led. */
        boolean isPassing() {
            return trick.isEmpty() && played().findAny().isEmpty();
        }

        Stream<PlayingCard> played() {
            return taken.list().stream().flatMap(cards -> cards.things().stream());
        }

        PerSeat<Integer> points() {
            return taken.map(
                    cards -> cards.things().stream().mapToInt(Hearts::points).sum());
        }

        /** Returns the cards that the mover may play if it has any: hearts are not led until a point is taken. */
        Predicate<PlayingCard> required() {
            if (trick.isEmpty()) {
                boolean isBroken = played().anyMatch(card -> Hearts.points(card) > 0);
                return card -> isBroken || card.suit() != Suit.HEARTS;
            }
            return card -> card.suit() == trick.get(0).suit();
        }

        /** Nobody gives points to the first trick who can help it. */
        Predicate<PlayingCard> preferred() {
            boolean isFirstTrick = played().findAny().isEmpty();
            return card -> !isFirstTrick || Hearts.points(card) == 0;
        }
    }

    private static int points(PlayingCard card) {
        return card.equals(QUEEN_OF_SPADES) ? 13 : card.suit() == Suit.HEARTS ? 1 : 0;
    }

    @Override
    public int seats() {
        return 4;
    }

    @Override
    public State start(Context context) {
        return new State(
                Pile.deck(PlayingCard.DECK, context)
                        .deal(13, Pile.hands(4), context)
                        .to(),
                PerSeat.of(4, seat -> Pile.hand("pass " + seat, Seats.of(seat))),
                Pile.row("trick", Seats.ALL),
                PerSeat.of(4, seat -> Pile.hand("taken " + seat, Seats.ALL)),
                Seat.FIRST);
    }

    @Override
    public Status status(State state) {
        if (state.isPassing()) {
            return Status.turn(state.passing.seatsWhere(cards -> cards.size() < PASSED));
        }
        boolean isOver = state.hands.get(state.mover).isEmpty();
        return isOver ? Status.byScores(this, state, "the fewest points") : Status.turn(state.mover);
    }

    @Override
    public List<Put> moves(State state, Seat seat) {
        List<PlayingCard> cards = state.hands.get(seat).things();
        if (!state.isPassing()) {
            cards = ifAny(ifAny(cards, state.required()), state.preferred());
        }
        return cards.stream().map(Put::new).toList();
    }

    private static List<PlayingCard> ifAny(List<PlayingCard> cards, Predicate<PlayingCard> test) {
        return cards.stream().anyMatch(test) ? cards.stream().filter(test).toList() : cards;
    }

    @Override
    public State apply(State state, Seat seat, Put put, Context context) {
        if (!state.isPassing()) {
            return play(state, seat, put.card, context);
        }
        var moved = state.hands.get(seat).move(put.card, state.passing.get(seat), context);
        var hands = state.hands.with(seat, moved.from());
        var passing = state.passing.with(seat, moved.to());
        if (passing.seatsWhere(cards -> cards.size() == PASSED).size() < 4) {
            return new State(hands, passing, state.trick, state.taken, state.mover);
        }
        for (Seat giver : Seat.first(4)) {
            var given = passing.get(giver).deal(PASSED, hands.get(giver.next(4)), context);
            passing = passing.with(giver, given.from());
            hands = hands.with(giver.next(4), given.to());
        }
        Seat leader =
                hands.seatsWhere(hand -> hand.things().contains(TWO_OF_CLUBS)).after(Seat.FIRST);
        return play(new State(hands, passing, state.trick, state.taken, leader), leader, TWO_OF_CLUBS, context);
    }

    private State play(State state, Seat seat, PlayingCard card, Context context) {
        var moved = state.hands.get(seat).move(card, state.trick, context);
        Pile<PlayingCard> hand = moved.from();
        for (Predicate<PlayingCard> rule : List.of(state.required(), state.preferred())) {
            // Breaking a rule shows that the hand has no card that keeps it.
            hand = rule.test(card) ? hand : hand.hinted(rule);
        }
        var hands = state.hands.with(seat, hand);
        Pile<PlayingCard> trick = moved.to();
        if (trick.size() < 4) {
            return new State(hands, state.passing, trick, state.taken, seat.next(4));
        }
        PerSeat<PlayingCard> put = PerSeat.of(4, each -> trick.get(Math.floorMod(each.index() - seat.number(), 4)));
        Seat taker = put.highestAmong(put.seatsWhere(state.required()), PlayingCard::rank)
                .after(seat);
        var won = trick.deal(4, state.taken.get(taker), context);
        return new State(hands, state.passing, won.from(), state.taken.with(taker, won.to()), taker);
    }

    /** Points count against a player. One who takes them all gives 26 to each of the others instead. */
    @Override
    public double score(State state, Seat seat) {
        PerSeat<Integer> points = state.points();
        return points.list().contains(MOON) ? points.get(seat) - MOON : -points.get(seat);
    }

    @Override
    public Range scoreRange() {
        return new Range(-MOON, 0);
    }

    @Override
    public Encoder<Put, State> encoder() {
        return Encoder.derived(this, PlayingCard.DECK.stream().map(Put::new).toList());
    }

    @Override
    public String render(State view, Ink ink) {
        StringBuilder text = new StringBuilder();
        for (Seat seat : Seat.first(4)) {
            text.append(ink.paint(seat, "Player " + seat) + ", " + view.points().get(seat) + " points: ");
            text.append(view.hands.get(seat)).append('\n');
        }
        return text + (view.isPassing() ? "Passing to the left " + view.passing : "Trick " + view.trick) + "\n";
    }
}
