package dev.cellwar.core.learning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Context;
import dev.cellwar.core.Match;
import dev.cellwar.core.PerSeat;
import dev.cellwar.core.PluginException;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.core.Status;
import dev.cellwar.core.Stepping;
import dev.cellwar.core.secrets.Hidden;
import dev.cellwar.core.secrets.Pile;
import dev.cellwar.core.secrets.SecretRuleSet;
import dev.cellwar.core.text.Ink;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class DerivedTensorTest {
    enum Move {
        DRAW,
        PASS
    }

    record State(Pile<String> deck, PerSeat<Pile<String>> hands, Hidden<Integer> die, Seat mover, int passes) {}

    /** The deck lies as a, b, c with c on top, and only the first seat sees the die. */
    static final class Drawing implements SecretRuleSet<State, Move>, Encodable<Move, State> {
        @Override
        public State start(Context context) {
            var deck = Pile.<String>row("deck", Seats.NONE).holding(List.of("a", "b", "c"));
            var die = Hidden.drawn("die", List.of(1, 2), Seats.of(Seat.FIRST), context);
            return new State(deck.shuffled(context), Pile.hands(2), die, Seat.FIRST, 0);
        }

        @Override
        public Status status(State state) {
            return Status.turn(state.mover);
        }

        @Override
        public List<Move> moves(State state, Seat seat) {
            return state.passes == 0 && !state.deck.isEmpty() ? List.of(Move.values()) : List.of(Move.PASS);
        }

        @Override
        public State apply(State state, Seat seat, Move move, Context context) {
            var drawn = state.deck.deal(move == Move.DRAW ? 1 : 0, state.hands.get(seat), context);
            int passes = state.passes + (move == Move.PASS ? 1 : 0);
            return new State(drawn.from(), state.hands.with(seat, drawn.to()), state.die, seat.other(), passes);
        }

        @Override
        public String render(State view, Ink ink) {
            return view.toString();
        }
    }

    record Bid(int coins) {}

    record Sale(Pile<String> lots, PerSeat<Optional<Hidden<Integer>>> bids, List<Seat> bidders) {}

    /** A step lays out the lots, and then both seats seal a bid, in either order. */
    static final class Auction implements SecretRuleSet<Sale, Bid>, Stepping<Sale>, Encodable<Bid, Sale> {
        @Override
        public Sale start(Context context) {
            return new Sale(Pile.hand("lots", Seats.ALL), PerSeat.of(2, seat -> Optional.empty()), List.of());
        }

        @Override
        public Sale step(Sale sale, Context context) {
            return new Sale(sale.lots.holding(List.of("vase")), sale.bids, sale.bidders);
        }

        @Override
        public Status status(Sale sale) {
            Seats bidding = sale.bids.seatsWhere(Optional::isEmpty);
            if (bidding.isEmpty()) {
                return Status.won(Seat.FIRST, "sold");
            }
            return sale.lots.isEmpty() ? Status.stepping() : Status.turn(bidding);
        }

        @Override
        public List<Bid> moves(Sale sale, Seat seat) {
            return List.of(new Bid(1), new Bid(2));
        }

        @Override
        public Sale apply(Sale sale, Seat seat, Bid bid, Context context) {
            var sealed = Hidden.of("bid", List.of(1, 2), bid.coins, Seats.of(seat), context);
            List<Seat> bidders = new ArrayList<>(sale.bidders);
            bidders.add(seat);
            return new Sale(sale.lots, sale.bids.with(seat, Optional.of(sealed)), List.copyOf(bidders));
        }

        @Override
        public String render(Sale view, Ink ink) {
            return view.toString();
        }
    }

    private final Drawing rules = new Drawing();
    private final Match<Move, State> match = Match.start(rules, ChanceSource.scripted(1, 2, 1));

    private float[] tensor(Seat seat, Function<State, ?> parts) {
        return tensor(Encoder.derived(rules, List.of(Move.values()), parts), match, seat);
    }

    private static <M, V> float[] tensor(Encoder<M, V> encoder, Match<M, V> match, Seat seat) {
        float[] values = new float[encoder.size()];
        encoder.encode(match.observe(seat).view(), seat, FloatBuffer.wrap(values));
        return values;
    }

    @Test
    void aHiddenValueShowsOnlyToThoseWhoKnowIt() {
        assertThat(tensor(Seat.FIRST, State::die)).containsExactly(1, 0, 0.5f, 1);
        assertThat(tensor(Seat.SECOND, State::die)).containsExactly(0, 1, 0.5f, 0.5f);
    }

    @Test
    void handsComeInTheViewersOrderWithWhatItKnowsOfThem() {
        match.play(Seat.FIRST, Move.DRAW);
        Function<State, ?> piles = view -> List.of(view.hands, view.deck);
        float third = 1f / 3;

        assertThat(tensor(Seat.FIRST, piles)).startsWith(1, 0, third, 0, 0, 0.5f, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
        assertThat(tensor(Seat.SECOND, piles)).startsWith(0, 1, 0, 0, 0, 0, 0, 0, 0, third, 0, 0, 0, 0.5f, 0.5f, 0.5f);
    }

    @Test
    void plainValues() {
        assertThat(tensor(
                        Seat.SECOND, view -> List.of(view.mover, Seats.of(Seat.SECOND), true, Move.PASS, 10, -10, "A")))
                .containsExactly(0, 1, 0, 1, 1, 0, 1, 0, 1, 0.75f, 0.25f, 1, 0, 0, 0, 0, 0, 1, 0);
    }

    @Test
    void theDefaultNumbersAnEnumsMovesAndFillsBuffersFromTheirPosition() {
        var encoder = Encoder.of(rules);
        match.play(Seat.FIRST, Move.PASS);
        ByteBuffer masks = ByteBuffer.wrap(new byte[] {9, 9, 9, 9});

        encoder.mask(match.observe(Seat.FIRST), masks);
        encoder.mask(match.observe(Seat.SECOND), masks);

        assertThat(masks.array()).containsExactly(0, 0, 0, 1);
        assertThat(encoder.move(match.observe(Seat.SECOND).view(), 1)).isEqualTo(Move.PASS);
    }

    @Test
    void aPileThatAStepFillsSealedBidsAndAListThatGrows() {
        var auction = Match.start(new Auction(), 1);
        var encoder = Encoder.of(auction.rules());
        auction.step();
        auction.play(Seat.FIRST, encoder.move(auction.reveal(), 1));

        assertThat(encoder.actions()).isEqualTo(2);
        assertThat(tensor(encoder, auction, Seat.FIRST))
                .containsExactly(1, 0, 1, 0.5f, 0, 1, 0.5f, 1, 0, 0, 0, 0.5f, 1, 0, 0, 0);
        assertThat(tensor(encoder, auction, Seat.SECOND))
                .containsExactly(0, 1, 1, 0.5f, 0, 0, 0, 0, 1, 0.5f, 0.5f, 0.5f, 0, 1, 0, 0);
    }

    @Test
    void aPartWithSeveralFormsHasValuesForEach() {
        Function<State, ?> parts = view -> view.passes == 0 ? new Bid(10) : view.mover;

        assertThat(tensor(Seat.FIRST, parts)).containsExactly(1, 0, 1, 0.75f, 0, 0, 0);
        match.play(Seat.FIRST, Move.PASS);
        assertThat(tensor(Seat.FIRST, parts)).containsExactly(1, 0, 0, 0, 1, 0, 1);
    }

    @Test
    void aPartWithoutALayoutIsNamed() {
        record Odd(Map<Integer, Integer> bids) {}
        for (int passes = 0; passes < 300; passes++) {
            match.play(match.toAct(), Move.PASS);
        }

        assertThatThrownBy(() -> tensor(Seat.FIRST, view -> new Odd(Map.of())))
                .hasMessageStartingWith("no tensor follows from view.bids, which is of type Map");
        assertThatThrownBy(() -> tensor(Seat.FIRST, view -> view.passes < 300 ? view.mover : "late"))
                .isInstanceOf(PluginException.class)
                .hasMessageContaining("view is of type String, which it never was in the sample matches");
    }

    @Test
    void anUnknownNameOrActionIsBadInput() {
        assertThatThrownBy(() -> Encoder.of(rules, "fast"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("no encoder named");
        assertThatThrownBy(() -> Encoder.of(rules).move(match.reveal(), 2)).isInstanceOf(BadInputException.class);
    }
}
