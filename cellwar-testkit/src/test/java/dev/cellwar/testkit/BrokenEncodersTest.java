package dev.cellwar.testkit;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.Observation;
import dev.cellwar.core.Seat;
import dev.cellwar.core.learning.Encodable;
import dev.cellwar.core.learning.Encoder;
import dev.cellwar.testkit.Guessing.Guess;
import dev.cellwar.testkit.Guessing.State;
import dev.cellwar.testkit.Guessing.View;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** The laws against encoders that break them. */
class BrokenEncodersTest {
    private static class Learnable extends Variant<State, Guess, View> implements Encodable<Guess, View> {
        Encoder<Guess, View> encoder = new Numbers();
        Map<String, Encoder<Guess, View>> others = Map.of();
        int lastSecret;
        boolean listsAll = true;

        Learnable() {
            super(new Guessing());
        }

        @Override
        public View view(State state, Seat seat) {
            lastSecret = state.secret();
            return super.view(state, seat);
        }

        @Override
        public boolean listsAllMoves(State state, Seat seat) {
            return listsAll;
        }

        @Override
        public Encoder<Guess, View> encoder() {
            return encoder;
        }

        @Override
        public Map<String, Encoder<Guess, View>> otherEncoders() {
            return others;
        }
    }

    private static class Numbers extends Encoder<Guess, View> {
        Numbers() {
            this((view, seat, values) -> values[0] = view.guesses() % 2);
        }

        Numbers(Writer<View> writer) {
            super(Guessing.NUMBERS, List.of(1), writer);
        }

        @Override
        public int action(View view, Guess move) {
            return move.number();
        }

        @Override
        public Guess move(View view, int action) {
            return new Guess(action);
        }
    }

    private final Learnable rules = new Learnable();

    private void assertBroken(Law law, Encoder<Guess, View> encoder, String message) {
        rules.encoder = encoder;
        assertThatThrownBy(() -> Laws.of(rules).check(law))
                .isInstanceOf(LawViolation.class)
                .hasMessageContaining(message);
    }

    @Test
    void anHonestEncoderPasses() {
        assertThatCode(() -> Laws.of(rules).check()).doesNotThrowAnyException();
    }

    @Test
    void aLegalMoveWithoutANumber() {
        var tooFew = Encoder.<Guess, View>listing(List.of(new Guess(1)), List.of(1), (view, seat, values) -> {});

        assertBroken(Law.LEGAL, tooFew, "no action for the legal move Guess[number=2]");
    }

    @Test
    void aNumberThatReadsBackAsAnotherMove() {
        var shifted = new Numbers() {
            @Override
            public Guess move(View view, int action) {
                return new Guess(action == 7 ? 8 : action);
            }
        };

        assertBroken(Law.LEGAL, shifted, "as 7, but reads that as");
    }

    @Test
    void aMaskWithTooMuchOrTooLittle() {
        class Masking extends Numbers {
            private final int action;
            private final byte mark;

            Masking(int action, int mark) {
                this.action = action;
                this.mark = (byte) mark;
            }

            @Override
            protected void markLegal(Observation<Guess, View> observation, byte[] mask) {
                super.markLegal(observation, mask);
                mask[action] = mark;
            }
        }

        assertBroken(Law.LEGAL, new Masking(3, 1), "has action 3 in the mask, which no legal move has");
        assertBroken(Law.LEGAL, new Masking(3, 0), "masks out action 3");
        assertBroken(Law.LEGAL, new Masking(1, 2), "marks action 1 with 2");
        rules.listsAll = false;
        assertBroken(Law.LEGAL, new Masking(3, 0), "masks out action 3");
    }

    @Test
    void aTensorThatThrowsOrDependsOnEarlierCalls() {
        AtomicInteger calls = new AtomicInteger();

        assertBroken(Law.LEGAL, new Numbers((view, seat, values) -> values[1] = 1), "the encoder's tensor failed");
        assertBroken(
                Law.LEGAL,
                new Numbers((view, seat, values) -> values[0] = calls.incrementAndGet() % 2),
                "two different tensors for one view");
    }

    @Test
    void aDerivedTensorThatReadsASecretFromTheRules() {
        var peeking = new Learnable() {
            @Override
            public Encoder<Guess, View> encoder() {
                return Encoder.derived(this, List.of(new Guess(1)), view -> lastSecret);
            }
        };

        assertThatThrownBy(() -> Laws.of(peeking).check(Law.DISCREET)).hasMessageContaining("changed the tensor");
    }

    @Test
    void aValueOutOfRangeInAnotherEncoder() {
        rules.others = Map.of("raw", new Numbers((view, seat, values) -> values[0] = view.guesses()));

        assertBroken(Law.LEGAL, new Numbers(), "gives value 0 of the tensor as 2.0");
    }

    @Test
    void aMoveThatIsNeverFinished() {
        var endless = new Numbers() {
            @Override
            public Optional<Encoder<Guess, View>> after(View view, int action) {
                return Optional.of(this);
            }
        };

        assertBroken(Law.LEGAL, endless, "has made no move after");
    }

    @Test
    void aTensorOrAMaskThatReadsASecretFromTheRules() {
        var peekingMask = new Numbers() {
            @Override
            protected void markLegal(Observation<Guess, View> observation, byte[] mask) {
                super.markLegal(observation, mask);
                mask[rules.lastSecret] = 0;
            }
        };

        assertBroken(Law.DISCREET, peekingMask, "changed the mask from the encoder");
        assertBroken(
                Law.DISCREET,
                new Numbers((view, seat, values) -> values[0] = rules.lastSecret % 2),
                "changed the tensor from the encoder");
    }
}
