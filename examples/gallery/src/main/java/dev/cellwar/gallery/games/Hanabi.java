package dev.cellwar.gallery.games;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Configurable;
import dev.cellwar.core.Context;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.PerSeat;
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
import dev.cellwar.gallery.games.Hanabi.Move;
import dev.cellwar.gallery.games.Hanabi.State;
import dev.cellwar.gallery.games.Hanabi.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

@Help("Hanabi: build five fireworks together, each player seeing every hand but its own")
public record Hanabi(Table options)
        implements SecretRuleSet<State, Move>, Scoring<State>, Configurable<Table>, Encodable<Move, State> {
    private static final int HINTS = 8;
    private static final int PERFECT = 25;
    private static final List<Card> CARDS = Stream.of(Colour.values())
            .flatMap(colour -> Stream.of(1, 1, 1, 2, 2, 3, 3, 4, 4, 5).map(rank -> new Card(colour, rank)))
            .toList();

    public enum Colour {
        RED,
        YELLOW,
        GREEN,
        BLUE,
        WHITE
    }

    public record Card(Colour colour, int rank) {
        @Override
        public String toString() {
            return colour.name().substring(0, 1) + rank;
        }
    }

    public sealed interface Move {}

    /** A place in the hand counts from 1, the oldest card. */
    public record Play(int place) implements Move {}

    public record Discard(int place) implements Move {}

    public record HintColour(Seat to, Colour colour) implements Move {}

    public record HintRank(Seat to, int rank) implements Move {}

    public record Table(@Help("From 2 to 5") int playerCount) {}

    public record Cards(Pile<Card> deck, PerSeat<Pile<Card>> hands, Pile<Card> played, Pile<Card> discards) {
        int height(Colour colour) {
            return (int) played.things().stream()
                    .filter(card -> card.colour == colour)
                    .count();
        }
    }

    /** {@code lastTurns} counts down once the deck is empty. */
    public record State(Cards cards, Seat mover, int hints, int lives, int lastTurns) {}

    public Hanabi() {
        this(new Table(2));
    }

    @Override
    public Hanabi with(Table table) {
        BadInputException.requireRange("player_count", table.playerCount, 2, 5);
        return new Hanabi(table);
    }

    @Override
    public int seats() {
        return options.playerCount;
    }

    @Override
    public State start(Context context) {
        var hands = PerSeat.of(
                seats(),
                seat -> Pile.<Card>row("hand " + seat, Seats.first(seats()).without(seat)));
        var dealt = Pile.deck(CARDS, context).deal(seats() < 4 ? 5 : 4, hands, context);
        var cards = new Cards(
                dealt.from(), dealt.to(), Pile.hand("fireworks", Seats.ALL), Pile.hand("discards", Seats.ALL));
        return new State(cards, Seat.FIRST, HINTS, 3, seats());
    }

    @Override
    public Status status(State state) {
        int built = state.cards.played.size();
        if (state.lives == 0 || built == PERFECT) {
            return Status.byScores(this, state, built == PERFECT ? "every firework is built" : "the third mistake");
        }
        return state.lastTurns > 0 ? Status.turn(state.mover) : Status.over(Outcome.finished(built + " points"));
    }

    @Override
    public List<Move> moves(State state, Seat seat) {
        List<Integer> places = IntStream.rangeClosed(
                        1, state.cards.hands.get(seat).size())
                .boxed()
                .toList();
        List<Move> moves = new ArrayList<>(places.stream().map(Play::new).toList());
        if (state.hints < HINTS) {
            places.forEach(place -> moves.add(new Discard(place)));
        }
        for (Seat to : state.hints == 0
                ? List.<Seat>of()
                : Seats.first(seats()).without(seat).list()) {
            List<Card> hand = state.cards.hands.get(to).things();
            hand.stream().map(Card::colour).distinct().sorted().forEach(each -> moves.add(new HintColour(to, each)));
            hand.stream().map(Card::rank).distinct().sorted().forEach(each -> moves.add(new HintRank(to, each)));
        }
        return moves;
    }

    @Override
    public State apply(State state, Seat seat, Move move, Context context) {
        context.announce(seat, move);
        if (move instanceof HintColour hint) {
            return hint(state, hint.to, card -> card.colour == hint.colour);
        } else if (move instanceof HintRank hint) {
            return hint(state, hint.to, card -> card.rank == hint.rank);
        }
        Cards cards = state.cards;
        int index = (move instanceof Play play ? play.place : ((Discard) move).place) - 1;
        Card card = cards.hands.get(seat).get(index);
        boolean fits = move instanceof Play && card.rank == cards.height(card.colour) + 1;
        var put = cards.hands.get(seat).moveAt(index, fits ? cards.played : cards.discards, context);
        var drawn = cards.deck.deal(Math.min(1, cards.deck.size()), put.from(), context);
        var hands = cards.hands.with(seat, drawn.to());
        var after = new Cards(drawn.from(), hands, fits ? put.to() : cards.played, fits ? cards.discards : put.to());
        boolean earnsHint = move instanceof Discard || (fits && card.rank == 5);
        return next(state, after, earnsHint ? 1 : 0, move instanceof Play && !fits ? 1 : 0);
    }

    private State hint(State state, Seat to, Predicate<Card> test) {
        var hands = state.cards.hands.with(to, state.cards.hands.get(to).hinted(test));
        return next(state, new Cards(state.cards.deck, hands, state.cards.played, state.cards.discards), -1, 0);
    }

    private State next(State state, Cards cards, int hintsGained, int mistakes) {
        int hints = Math.min(HINTS, state.hints + hintsGained);
        int lastTurns = state.lastTurns - (state.cards.deck.isEmpty() ? 1 : 0);
        return new State(cards, state.mover.next(seats()), hints, state.lives - mistakes, lastTurns);
    }

    @Override
    public double score(State state, Seat seat) {
        return state.lives == 0 ? 0 : state.cards.played.size();
    }

    @Override
    public Range scoreRange() {
        return new Range(0, PERFECT);
    }

    @Override
    public Encoder<Move, State> encoder() {
        List<Move> every = new ArrayList<>();
        IntStream.rangeClosed(1, 5).forEach(place -> every.addAll(List.of(new Play(place), new Discard(place))));
        for (Seat to : Seat.first(seats())) {
            Stream.of(Colour.values()).forEach(colour -> every.add(new HintColour(to, colour)));
            IntStream.rangeClosed(1, 5).forEach(rank -> every.add(new HintRank(to, rank)));
        }
        return Encoder.derived(this, every);
    }

    @Override
    public String render(State view, Ink ink) {
        StringBuilder text = new StringBuilder();
        for (Seat seat : Seat.first(seats())) {
            Pile<Card> hand = view.cards.hands.get(seat);
            var told = IntStream.range(0, hand.size()).mapToObj(index -> told(hand.possible(index)));
            text.append(ink.paint(seat, "Player " + seat) + ": " + hand + ", told " + told.toList() + "\n");
        }
        text.append("Fireworks " + view.cards.played + "\nDiscards " + view.cards.discards + "\n");
        return text + "Hints " + view.hints + ", lives " + view.lives + ", deck " + view.cards.deck.size() + "\n";
    }

    /** Returns the colours and ranks that hints have left, such as RB12. */
    private static String told(List<Card> possible) {
        var letters = possible.stream()
                .flatMap(card -> Stream.of(card.toString().split("", -1)))
                .distinct();
        return letters.sorted(Comparator.comparing(letter -> letter.matches("\\d")))
                .collect(Collectors.joining());
    }
}
