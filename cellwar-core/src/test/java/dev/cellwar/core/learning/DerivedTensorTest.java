package dev.cellwar.core.learning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Context;
import dev.cellwar.core.Match;
import dev.cellwar.core.PerSeat;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.core.Status;
import dev.cellwar.core.secrets.Hidden;
import dev.cellwar.core.secrets.Pile;
import dev.cellwar.core.secrets.SecretRuleSet;
import dev.cellwar.core.text.Ink;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.Collections;
import java.util.List;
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
            return state.passes == 0 ? List.of(Move.values()) : List.of(Move.PASS);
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

    private final Drawing rules = new Drawing();
    private final Match<Move, State> match = Match.start(rules, ChanceSource.scripted(1, 2, 1));

    private float[] tensor(Seat seat, Function<State, ?> parts) {
        var encoder = Encoder.derived(rules, List.of(Move.values()), parts);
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
    void theDefaultNumbersTheFirstMovesAndFillsBuffersFromTheirPosition() {
        var encoder = Encoder.of(rules);
        match.play(Seat.FIRST, Move.PASS);
        ByteBuffer masks = ByteBuffer.wrap(new byte[] {9, 9, 9, 9});

        encoder.mask(match.observe(Seat.FIRST), masks);
        encoder.mask(match.observe(Seat.SECOND), masks);

        assertThat(masks.array()).containsExactly(0, 0, 0, 1);
        assertThat(encoder.move(match.observe(Seat.SECOND).view(), 1)).isEqualTo(Move.PASS);
    }

    @Test
    void aPartWithoutAFixedFormIsNamed() {
        record Odd(Optional<Integer> bid) {}
        match.play(Seat.FIRST, Move.PASS);

        assertThatThrownBy(() -> tensor(Seat.FIRST, view -> new Odd(Optional.empty())))
                .hasMessageStartingWith("no tensor follows from view.bid, which is of type Optional;");
        assertThatThrownBy(() -> tensor(Seat.FIRST, view -> Collections.nCopies(1 + view.passes, true)))
                .hasMessageStartingWith("view has changed its form, and is now a list of 2;");
    }

    @Test
    void anUnknownNameOrActionIsBadInput() {
        assertThatThrownBy(() -> Encoder.of(rules, "fast"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("no encoder named");
        assertThatThrownBy(() -> Encoder.of(rules).move(match.reveal(), 2)).isInstanceOf(BadInputException.class);
    }
}
