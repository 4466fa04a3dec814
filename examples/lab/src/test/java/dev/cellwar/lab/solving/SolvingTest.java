package dev.cellwar.lab.solving;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.cellwar.core.Context;
import dev.cellwar.core.Match;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.PlayingCard;
import dev.cellwar.core.PluginException;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.core.Secrets;
import dev.cellwar.core.Status;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.gallery.games.Connect4;
import dev.cellwar.gallery.games.Goofspiel;
import dev.cellwar.gallery.games.Kuhn;
import dev.cellwar.gallery.games.TicTacToe;
import dev.cellwar.lab.solving.graph.Hasher;
import dev.cellwar.testkit.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SolvingTest {
    @Test
    void threadsChangeNothing() {
        var analysis = Analysis.of(new Goofspiel(new Goofspiel.Rules(3, false, false)));
        var alone = analysis.solve();
        var together = analysis.threads(4).solve();

        assertThat(together.values()).isEqualTo(alone.values());
        assertThat(together.decisions().toList()).isEqualTo(alone.decisions().toList());
        assertThat(analysis.threads(4).explore()).isEqualTo(analysis.explore());
    }

    @Test
    void aRefusalSaysWhy() {
        var oneSided = new Variant<>(new TicTacToe()) {
            @Override
            public Status status(TicTacToe.Board board) {
                Status status = super.status(board);
                boolean isDraw = status.outcome()
                        .filter(outcome -> outcome.winners().isEmpty())
                        .isPresent();
                return isDraw ? Status.over(new Outcome(Outcome.Kind.WIN, Seats.first(2), "both")) : status;
            }
        };

        assertThatThrownBy(Analysis.of(new Kuhn(new Kuhn.Table(3)))::solve).hasMessageContaining("has 3 seats");
        assertThatThrownBy(Analysis.of(oneSided)::solve).hasMessageContaining("not constant-sum");
        assertThatThrownBy(Analysis.of(new Connect4()).limit(1000)::solve)
                .isInstanceOf(TooLargeException.class)
                .hasMessageContaining("with a limit of 1,000");
    }

    @Test
    void aGameThatIsTooLargeIsCountedAsFarAsItFits() {
        var analysis = Analysis.of(new Connect4()).limit(1000);

        assertThat(analysis.explore().positionsByDepth()).containsExactly(1, 7, 49, 238);
        assertThat(analysis.explore().stoppedBy()).isPresent();
        assertThatThrownBy(() -> analysis.explore(4)).isInstanceOf(TooLargeException.class);
    }

    @Test
    void movesThatAreOnlyExamplesAreCountedButNotSolved() {
        var analysis = Analysis.of(new Variant<>(new Kuhn()) {
            @Override
            public boolean listsAllMoves(Kuhn.State state, Seat seat) {
                return false;
            }
        });

        assertThat(analysis.explore().complete()).isFalse();
        assertThatThrownBy(analysis::solve).hasMessageContaining("more moves than the rules can list");
    }

    @Test
    void aFaultNamesTheMovesThatLeadToIt() {
        var faulty = new Variant<>(new Kuhn()) {
            @Override
            public Kuhn.State apply(Kuhn.State state, Seat seat, Kuhn.Move move, Context context) {
                return super.apply(
                        state.bet().contains(Seat.SECOND)
                                ? List.<Kuhn.State>of().get(0)
                                : state,
                        seat,
                        move,
                        context);
            }
        };

        assertThatThrownBy(Analysis.of(faulty).threads(2)::explore)
                .isInstanceOf(PluginException.class)
                .hasMessageContaining("after the moves 1: PASS, 2: BET");
    }

    @Test
    void theBestResponseToAlwaysBettingFoldsAJack() {
        var response = Analysis.of(new Kuhn()).bestResponse(known -> Map.of(Kuhn.Move.BET, 1.0));
        var withAJack = Analysis.of(new Kuhn())
                .solve()
                .decisions()
                .filter(known ->
                        known.seat() == Seat.SECOND && known.view().bet().contains(Seat.FIRST))
                .filter(known -> known.view().hands().get(Seat.SECOND).get(0).rank() == PlayingCard.JACK)
                .findFirst()
                .orElseThrow();

        assertThat(response.bestValues().get(1)).isCloseTo(1.0 / 3, within(1e-12));
        assertThat(response.policy().weights(withAJack)).containsEntry(Kuhn.Move.PASS, 1.0);
        assertThatThrownBy(() -> Analysis.of(new Kuhn()).bestResponse(known -> Map.of()))
                .hasMessageContaining("positive weights");
    }

    @Test
    void theBotNeverLosesAtTicTacToe() {
        TicTacToe rules = new TicTacToe();
        var solved = Analysis.of(rules).solve();
        for (int game = 0; game < 200; game++) {
            var bots = new ArrayList<>(List.of(Bots.named(rules, "random", game)));
            bots.add(game % 2, solved.bot(game));

            assertThat(Bots.playOut(Match.start(rules, game), bots).winners().minus(Seats.of(Seat.of(1 + game % 2))))
                    .isSameAs(Seats.NONE);
        }
    }

    @Test
    void aSeatRecallsFromTheLogWhatTheWalkFound() {
        recallsWhatTheWalkFound(new Kuhn());
        recallsWhatTheWalkFound(new Goofspiel(new Goofspiel.Rules(3, false, true)));
    }

    private static <M, V> void recallsWhatTheWalkFound(RuleSet<?, M, V> rules) {
        var sets = Analysis.of(rules).solve().decisions().toList();
        for (int game = 0; game < 30; game++) {
            var match = Match.start(rules, game);
            var random = Bots.<M, V>random(game);
            for (int move = 0; !match.isOver(); move++) {
                assertThat(Recollection.of(match, match.toAct(), new Hasher())).isIn(sets);
                Bots.playOut(match, List.of(random, random), 1);
                if (move == 1) {
                    match.rollback(2);
                }
            }
        }
    }

    /** The first player hides a coin, and then has to name it from memory. The second player never moves. */
    record Recall() implements RuleSet<Recall.State, Recall.Side, Recall.View> {
        enum Side {
            HEADS,
            TAILS
        }

        record State(List<Side> said) {}

        record View(int moves) {}

        @Override
        public String id() {
            return "recall";
        }

        @Override
        public State start(Context context) {
            return new State(List.of());
        }

        @Override
        public Status status(State state) {
            return state.said.size() < 2
                    ? Status.turn(Seat.FIRST)
                    : Status.won(state.said.get(0) == state.said.get(1) ? Seat.FIRST : Seat.SECOND, "named");
        }

        @Override
        public List<Side> moves(State state, Seat seat) {
            return List.of(Side.values());
        }

        @Override
        public State apply(State state, Seat seat, Side side, Context context) {
            return new State(Stream.concat(state.said.stream(), Stream.of(side)).toList());
        }

        @Override
        public View view(State state, Seat seat) {
            return new View(state.said.size());
        }

        @Override
        public Secrets<State> secrets() {
            return (state, viewer, random) -> state;
        }
    }

    @Test
    void theBotRemembersWhatItsViewForgets() {
        var solution = Analysis.of(new Recall()).solve();
        int winsWithoutMemory = 0;
        for (int game = 0; game < 200; game++) {
            var recalled = Match.start(new Recall(), game);
            assertThat(Bots.playOut(recalled, List.of(solution.bot(recalled, game)))
                            .winner())
                    .contains(Seat.FIRST);
            var match = Match.start(new Recall(), game);
            match.play(Seat.FIRST, solution.bot(game).choose(match.observe(Seat.FIRST)));
            winsWithoutMemory += Bots.playOut(match, List.of(solution.bot(-1 - game)))
                            .winners()
                            .contains(Seat.FIRST)
                    ? 1
                    : 0;
        }

        assertThat(solution.exploitabilityWithoutMemory()).isCloseTo(0.25, within(1e-3));
        assertThat(winsWithoutMemory).isBetween(70, 130);
    }
}
