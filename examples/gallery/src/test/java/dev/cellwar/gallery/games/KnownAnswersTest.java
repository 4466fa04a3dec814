package dev.cellwar.gallery.games;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Context;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seats;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The counts are those that OpenSpiel's tests give, and for Connect Four those of OEIS A212693. */
class KnownAnswersTest {
    private static final Context UNWATCHED = new Context() {
        @Override
        public int below(int bound) {
            throw new AssertionError("these games draw nothing");
        }

        @Override
        public boolean isWatched() {
            return false;
        }

        @Override
        public void emit(Seats audience, Record fact) {}
    };

    private static <S, M> Stream<S> following(RuleSet<S, M, S> rules, S state) {
        return rules.status(state).acting().list().stream()
                .flatMap(seat ->
                        rules.moves(state, seat).stream().map(move -> rules.apply(state, seat, move, UNWATCHED)));
    }

    private record Subtree(long histories, int value) {}

    private static Subtree solve(TicTacToe rules, TicTacToe.Board board, Map<TicTacToe.Board, Subtree> known) {
        if (!known.containsKey(board)) {
            List<Subtree> parts = following(rules, board)
                    .map(next -> solve(rules, next, known))
                    .toList();
            int atTheEnd = -rules.status(board)
                    .outcome()
                    .map(outcome -> outcome.winners().size())
                    .orElse(0);
            known.put(
                    board,
                    new Subtree(
                            1 + parts.stream().mapToLong(Subtree::histories).sum(),
                            parts.stream().mapToInt(part -> -part.value).max().orElse(atTheEnd)));
        }
        return known.get(board);
    }

    @Test
    void ticTacToeIsADraw() {
        Map<TicTacToe.Board, Subtree> positions = new HashMap<>();

        assertThat(solve(new TicTacToe(), new TicTacToe().start(UNWATCHED), positions))
                .isEqualTo(new Subtree(549_946, 0));
        assertThat(positions).hasSize(5_478);
    }

    @Test
    void connectFourByDepth() {
        Connect4 rules = new Connect4();
        Set<Connect4.Board> level = Set.of(rules.start(UNWATCHED));
        List<Integer> sizes = new ArrayList<>(List.of(1));
        for (int depth = 1; depth <= 8; depth++) {
            level = level.stream().flatMap(board -> following(rules, board)).collect(toSet());
            sizes.add(level.size());
        }

        assertThat(sizes).containsExactly(1, 7, 49, 238, 1_120, 4_263, 16_422, 54_859, 184_275);
    }

    @Test
    void informationSets() {
        assertThat(new GameTree<>(new Kuhn()).informationSets).hasSize(12);
        assertThat(new GameTree<>(new Kuhn(new Kuhn.Table(3))).informationSets).hasSize(48);
        assertThat(new GameTree<>(new Leduc()).informationSets.size()).isEqualTo(936);
        assertThat(new GameTree<>(new LiarsDice()).informationSets.size()).isEqualTo(24_576);
    }

    @Test
    void goofspielWithFourCardsIsLevel() {
        var tree = new GameTree<>(new Goofspiel(new Goofspiel.Rules(4, true, true)));

        assertThat(tree.games).isEqualTo(576);
        assertThat(tree.firstSeatsTotal).isZero();
    }
}
