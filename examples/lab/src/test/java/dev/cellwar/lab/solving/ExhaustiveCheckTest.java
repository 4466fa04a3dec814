package dev.cellwar.lab.solving;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Context;
import dev.cellwar.core.Moves;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.Refusal;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.core.Secrets;
import dev.cellwar.core.Status;
import dev.cellwar.gallery.games.Kuhn;
import dev.cellwar.testkit.Law;
import dev.cellwar.testkit.Laws;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class ExhaustiveCheckTest {
    enum Fault {
        NONE,
        VIEW,
        MOVES,
        EVENT,
        BIRTH,
        UNDECLARED,
        UNLISTED,
        STUCK
    }

    /**
     * A lock opens to six right digits in a row, and any other ends the game. Then the first player hides a coin, and
     * the second has two turns. The faults show only behind the lock, where random play does not go.
     */
    record Vault(Fault fault) implements RuleSet<Vault.State, Vault.Digit, Vault.View> {
        static final int OPEN = 6;
        static final int END = OPEN + 3;

        record Digit(int value) {}

        record State(int stage, int coin) {}

        record View(int stage, Optional<Integer> coin) {}

        record Clink(int coin) {}

        @Override
        public String id() {
            return "vault";
        }

        @Override
        public State start(Context context) {
            return new State(0, 0);
        }

        @Override
        public Status status(State state) {
            if (state.stage == END) {
                return Status.over(Outcome.draw("shut"));
            }
            return Status.turn(state.stage > OPEN ? Seat.SECOND : Seat.FIRST);
        }

        private boolean shows(Fault planted, State state) {
            return fault == planted && state.equals(new State(END - 1, 1));
        }

        @Override
        public List<Digit> moves(State state, Seat seat) {
            int count =
                    shows(Fault.STUCK, state) ? 0 : shows(Fault.MOVES, state) || shows(Fault.UNDECLARED, state) ? 1 : 2;
            return Moves.lazy(state.stage < OPEN ? 10 : count, Digit::new);
        }

        @Override
        public @Nullable Refusal check(State state, Seat seat, Digit digit) {
            return shows(Fault.UNLISTED, state) && digit.value == 8 ? null : RuleSet.super.check(state, seat, digit);
        }

        @Override
        public State apply(State state, Seat seat, Digit digit, Context context) {
            if (shows(Fault.EVENT, state) || (fault == Fault.BIRTH && state.stage == OPEN)) {
                context.emit(Seats.ALL, new Clink(fault == Fault.BIRTH ? digit.value : state.coin));
            }
            if (state.stage < OPEN) {
                return new State(digit.value == 7 ? state.stage + 1 : END, 0);
            }
            return new State(
                    state.stage + 1, state.stage == OPEN ? digit.value : state.stage == END - 1 ? 0 : state.coin);
        }

        @Override
        public View view(State state, Seat seat) {
            return new View(
                    state.stage,
                    Optional.of(state.coin).filter(coin -> seat == Seat.FIRST || shows(Fault.VIEW, state)));
        }

        @Override
        public Secrets<State> secrets() {
            return (state, viewer, random) ->
                    viewer == Seat.FIRST || (fault == Fault.UNDECLARED && state.stage == END - 1) || state.stage == END
                            ? state
                            : new State(state.stage, random.below(2));
        }
    }

    @Test
    void soundGamesPass() {
        for (var rules : List.<RuleSet<?, ?, ?>>of(new Vault(Fault.NONE), new Kuhn())) {
            CheckReport report = Analysis.of(rules).check(1);

            assertThat(report.violations()).isEmpty();
            assertThat(report.omissions()).isEmpty();
            assertThat(report.pairs()).isPositive();
        }
    }

    @Test
    void samplingMissesALeakInOnePosition() {
        Laws.of(new Vault(Fault.VIEW)).check(Law.DISCREET);

        assertBreaks(Fault.VIEW, Law.DISCREET, "changed its view");
    }

    @Test
    void everyKindOfLeakIsFound() {
        assertBreaks(Fault.MOVES, Law.DISCREET, "its legal moves");
        assertBreaks(Fault.EVENT, Law.DISCREET, "the events that it hears");
        assertBreaks(Fault.BIRTH, Law.DISCREET, "hears it in the events");
        assertBreaks(Fault.UNDECLARED, Law.DISCREET, "must not tell this from the game with");
    }

    @Test
    void theOtherLawsAreCheckedThereToo() {
        assertBreaks(Fault.UNLISTED, Law.LEGAL, "is not listed");
        assertBreaks(Fault.STUCK, Law.LIVE, "has no move");
    }

    private static void assertBreaks(Fault fault, Law law, String how) {
        assertThat(Analysis.of(new Vault(fault)).threads(2).check(1).violations())
                .filteredOn(violation -> violation.law() == law)
                .singleElement()
                .satisfies(violation -> assertThat(violation)
                        .hasMessageContaining(how)
                        .hasMessageContaining("6. player 1 plays {\"type\":\"digit\",\"value\":7}"));
    }
}
