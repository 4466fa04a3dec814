package dev.cellwar.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.cellwar.core.Context;
import dev.cellwar.core.Refusal;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.core.Secrets;
import dev.cellwar.core.Status;
import dev.cellwar.testkit.Guessing.Guess;
import dev.cellwar.testkit.Guessing.State;
import dev.cellwar.testkit.Guessing.View;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Each law against rules that break it. */
class BrokenRulesTest {
    private static class Faulty extends Variant<State, Guess, View> {
        Faulty() {
            super(new Guessing());
        }
    }

    private static String broken(Law law, Faulty rules) {
        LawViolation violation =
                catchThrowableOfType(LawViolation.class, () -> Laws.of(rules).check(law));
        assertThat(violation.law()).isEqualTo(law);
        return violation.getMessage();
    }

    @Test
    void honestRulesPass() {
        assertThatCode(() -> Laws.of(new Guessing()).check()).doesNotThrowAnyException();
    }

    @Test
    void legalCatchesAListedMoveThatIsRefused() {
        assertThat(broken(Law.LEGAL, new Faulty() {
                    @Override
                    public Refusal check(State state, Seat seat, Guess move) {
                        return move.number() == 13 ? Refusal.invalid("unlucky") : super.check(state, seat, move);
                    }
                }))
                .contains("is listed for player 1, but refused: unlucky", "moves: none");
    }

    @Test
    void legalCatchesAnUnlistedMoveThatIsAccepted() {
        assertThat(broken(Law.LEGAL, new Faulty() {
                    @Override
                    public Refusal check(State state, Seat seat, Guess move) {
                        return null;
                    }
                }))
                .contains("but is not listed");
    }

    @Test
    void legalCatchesAMoveThatIsNeverListedButAccepted() {
        assertThat(broken(Law.LEGAL, new Faulty() {
                    @Override
                    public Refusal check(State state, Seat seat, Guess move) {
                        return move.number() < 0 ? null : super.check(state, seat, move);
                    }
                }))
                .contains("\"number\":-", "but is not listed");
    }

    @Test
    void discreetCatchesALeakInTheSetUp() {
        assertThat(broken(Law.DISCREET, new Faulty() {
                    @Override
                    public State start(Context context) {
                        State state = super.start(context);
                        context.emit(Seats.ALL, state);
                        return state;
                    }
                }))
                .contains("told it other events");
    }

    @Test
    void atomicCatchesARefusalThatChangesTheState() {
        assertThat(broken(Law.ATOMIC, new Faulty() {
                    @Override
                    public Refusal check(State state, Seat seat, Guess move) {
                        Refusal refusal = super.check(state, seat, move);
                        state.guesses()[0] += refusal == null ? 0 : 2;
                        return refusal;
                    }
                }))
                .containsAnyOf("changed the state at /state/guesses/0", "was refused, and then accepted");
    }

    @Test
    void liveCatchesAStuckSeatAndPrintsTheShortestGame() {
        String message = broken(Law.LIVE, new Faulty() {
            @Override
            public List<Guess> moves(State state, Seat seat) {
                return state.guesses()[0] == 3 ? List.of() : super.moves(state, seat);
            }
        });

        assertThat(message)
                .startsWith("Live is broken by guessing: player 2 is to act, but has no move")
                .contains("seed: ");
        assertThat(message)
                .contains("3. player 1 plays {\"type\":\"guess\",\"number\":")
                .doesNotContain("4. player");
    }

    @Test
    void aFailureIsShrunkToTheMovesThatMatter() {
        String message = broken(Law.LIVE, new Faulty() {
            @Override
            public State apply(State state, Seat seat, Guess move, Context context) {
                return move.number() == 17 ? new State(-1, new int[1], false) : super.apply(state, seat, move, context);
            }

            @Override
            public Status status(State state) {
                return state.secret() < 0 ? Status.stepping() : super.status(state);
            }
        });

        assertThat(message).contains("not Stepping").endsWith("1. player 1 plays {\"type\":\"guess\",\"number\":17}");
    }

    @Test
    void repeatableCatchesStateKeptInTheRules() {
        assertThat(broken(Law.REPEATABLE, new Faulty() {
                    private int matches;

                    @Override
                    public State start(Context context) {
                        return new State(matches++ % Guessing.NUMBERS, new int[1], false);
                    }
                }))
                .contains("another state at /state/secret");
    }

    @Test
    void durableCatchesAMoveThatIsMoreThanItsJson() {
        assertThat(broken(Law.DURABLE, new Faulty() {
                    private final Guess special = new Guess(19);

                    @Override
                    public List<Guess> moves(State state, Seat seat) {
                        return List.of(special);
                    }

                    @Override
                    @SuppressWarnings("ReferenceEquality")
                    public State apply(State state, Seat seat, Guess move, Context context) {
                        return new State(move == special ? 1 : 2, new int[1], true);
                    }
                }))
                .contains("saving and loading as MESSAGE_PACK changed the state");
    }

    @Test
    void reversibleCatchesAStateChangedInPlace() {
        assertThat(broken(Law.REVERSIBLE, new Faulty() {
                    @Override
                    public State apply(State state, Seat seat, Guess move, Context context) {
                        state.guesses()[0]++;
                        return state;
                    }
                }))
                .contains("playing a fork changed its parent");
    }

    @Test
    void discreetCatchesALeakInAView() {
        assertThat(broken(Law.DISCREET, new Faulty() {
                    @Override
                    public View view(State state, Seat seat) {
                        return new View(state.secret() % 2);
                    }
                }))
                .contains("changed its view at /guesses");
    }

    @Test
    void discreetCatchesALeakInTheLegalMoves() {
        assertThat(broken(Law.DISCREET, new Faulty() {
                    @Override
                    public List<Guess> moves(State state, Seat seat) {
                        return List.of(new Guess(state.secret()));
                    }
                }))
                .contains("changed its legal moves");
    }

    @Test
    void discreetCatchesALeakInARefusal() {
        assertThat(broken(Law.DISCREET, new Faulty() {
                    @Override
                    public Refusal check(State state, Seat seat, Guess move) {
                        return super.check(state, seat, move) == null ? null : Refusal.invalid("try " + state.secret());
                    }
                }))
                .contains("changed the answer to");
    }

    @Test
    void discreetCatchesALeakInAnEvent() {
        assertThat(broken(Law.DISCREET, new Faulty() {
                    @Override
                    public State apply(State state, Seat seat, Guess move, Context context) {
                        context.emit(Seats.ALL, new Guess(state.secret()));
                        return super.apply(state, seat, move, context);
                    }
                }))
                .contains("changed the events that it hears");
    }

    @Test
    void discreetFailsIfTheDeclaredChangeChangesNothing() {
        assertThat(broken(Law.DISCREET, new Faulty() {
                    @Override
                    public Secrets<State> secrets() {
                        return (state, viewer, random) -> state;
                    }
                }))
                .contains("never changed a state");
    }

    @Test
    void theMutatorFindsAParserThatCrashes() {
        assertThatThrownBy(() -> new Mutator(1).fuzzText(List.of("12"), 100, Integer::parseInt))
                .isInstanceOf(AssertionError.class)
                .hasCauseInstanceOf(NumberFormatException.class);
    }
}
