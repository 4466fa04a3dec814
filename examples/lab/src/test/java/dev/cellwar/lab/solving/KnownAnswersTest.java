package dev.cellwar.lab.solving;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.cellwar.core.RuleSet;
import dev.cellwar.examples.pig.Pig;
import dev.cellwar.gallery.games.Connect4;
import dev.cellwar.gallery.games.Goofspiel;
import dev.cellwar.gallery.games.Kuhn;
import dev.cellwar.gallery.games.Leduc;
import dev.cellwar.gallery.games.LiarsDice;
import dev.cellwar.gallery.games.TicTacToe;
import dev.cellwar.lab.solving.graph.Budget;
import dev.cellwar.lab.solving.graph.GraphBuilder;
import dev.cellwar.lab.solving.graph.PositionGraph;
import dev.cellwar.lab.solving.graph.Purpose;
import dev.cellwar.lab.solving.graph.Workers;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The figures are those of OpenSpiel's tests, of OEIS A212693 for Connect Four, and of Neller and Presser for Pig. */
class KnownAnswersTest {
    @Test
    void ticTacToeIsADraw() {
        GameSize size = Analysis.of(new TicTacToe()).explore();
        var solution = Analysis.of(new TicTacToe()).solve();

        assertThat(size.positions()).isEqualTo(5_478);
        assertThat(size.complete()).isTrue();
        // Each history is an information set, apart from the 255,168 finished games.
        assertThat(size.informationSets()).contains(BigInteger.valueOf(549_946 - 255_168));
        assertThat(solution.isExact()).isTrue();
        assertThat(solution.values()).containsExactly(0.5, 0.5);
        assertThat(solution.exploitability()).isZero();
    }

    @Test
    void ticTacToeHas549946Histories() {
        assertThat(histories(new TicTacToe(), Purpose.COUNT, false)).isEqualTo(549_946);
    }

    private static long histories(RuleSet<?, ?, ?> rules, Purpose purpose, boolean onlyFinished) {
        var builder = new GraphBuilder<>(rules, purpose, Integer.MAX_VALUE, new Budget(100_000));
        try (Workers workers = new Workers(1)) {
            while (builder.advance(workers)) {}
        }
        PositionGraph<?, ?> graph = builder.graph();
        // In these games every position has one depth, so its number is above those that lead to it.
        long[] ways = new long[graph.size()];
        ways[0] = 1;
        for (int edge = graph.firstEdgeFrom(0); edge < graph.edges(); edge++) {
            ways[graph.target(edge)] += ways[graph.sourceOf(edge)];
        }
        return IntStream.range(0, ways.length)
                .filter(position -> !onlyFinished || graph.standing(position).isOver())
                .mapToLong(position -> ways[position])
                .sum();
    }

    @Test
    void connectFourToFiveMoves() {
        GameSize size = Analysis.of(new Connect4()).explore(5);

        assertThat(size.positionsByDepth()).containsExactly(1, 7, 49, 238, 1_120, 4_263);
        assertThat(size.informationSets()).contains(BigInteger.valueOf(1 + 7 + 49 + 343 + 2_401 + 16_807));
        assertThat(size.complete()).isFalse();
    }

    @Test
    @Tag("slow")
    void connectFourToEightMoves() {
        assertThat(Analysis.of(new Connect4()).threads(2).explore(8).positionsByDepth())
                .containsExactly(1, 7, 49, 238, 1_120, 4_263, 16_422, 54_859, 184_275);
    }

    @Test
    void kuhnPoker() {
        var analysis = Analysis.of(new Kuhn());
        var solution = analysis.solve(1e-7, 100_000);
        double uniform = analysis.bestResponse(Policy.uniform()).nashConv();

        assertThat(analysis.explore().informationSets()).contains(BigInteger.valueOf(12));
        assertThat(solution.informationSets()).isEqualTo(12);
        assertThat(solution.values().get(0)).isCloseTo(-1.0 / 18, within(4e-7));
        assertThat(uniform).isCloseTo(11.0 / 12, within(1e-12));
        assertThat(analysis.bestResponse(solution.policy()).nashConv())
                .isCloseTo(2 * solution.exploitability(), within(1e-12));
    }

    @Test
    void kuhnPokerForThree() {
        var analysis = Analysis.of(new Kuhn(new Kuhn.Table(3)));

        assertThat(analysis.explore().informationSets()).contains(BigInteger.valueOf(48));
        assertThat(analysis.bestResponse(Policy.uniform()).nashConv()).isCloseTo(2.0625, within(1e-12));
    }

    @Test
    void goofspielWithFourCardsIsLevel() {
        var rules = new Goofspiel(new Goofspiel.Rules(4, true, true));

        assertThat(histories(rules, Purpose.SOLVE, true)).isEqualTo(576);
        assertThat(Analysis.of(rules).solve().values().get(0)).isCloseTo(0, within(2e-4));
    }

    @Test
    @Tag("slow")
    void leducPoker() {
        var analysis = Analysis.of(new Leduc()).threads(2);
        var solution = analysis.solve(1e-6, 1_000_000);

        assertThat(analysis.explore().informationSets()).contains(BigInteger.valueOf(936));
        assertThat(solution.informationSets()).isEqualTo(936);
        assertThat(solution.values().get(0)).isCloseTo(-0.085606424, within(26e-6));
        assertThat(analysis.bestResponse(Policy.uniform()).nashConv()).isCloseTo(4.747222, within(1e-6));
    }

    @Test
    @Tag("slow")
    void liarsDice() {
        var solution = Analysis.of(new LiarsDice()).solve(1e-5, 100_000);

        assertThat(Analysis.of(new LiarsDice()).explore().informationSets()).contains(BigInteger.valueOf(24_576));
        assertThat(solution.informationSets()).isEqualTo(24_576);
        assertThat(solution.values().get(0)).isCloseTo(-0.027131783, within(2e-5));
    }

    @Test
    @Tag("slow")
    void theFirstPlayerWinsPigALittleMoreOften() {
        var solution = Analysis.of(new Pig()).threads(2).solve();

        assertThat(solution.values().get(0)).isCloseTo(0.530593, within(5e-7));
        assertThat(solution.exploitability()).isLessThan(1e-9);
    }

    @Test
    @Tag("slow")
    void theSmallGamesKeepTheLawsEverywhere() {
        for (var rules : List.<RuleSet<?, ?, ?>>of(
                new TicTacToe(),
                new Kuhn(new Kuhn.Table(3)),
                new LiarsDice(),
                new Leduc(),
                new Goofspiel(new Goofspiel.Rules(3, false, false)))) {
            CheckReport report = Analysis.of(rules).threads(2).check(1);

            assertThat(report.violations()).as(rules.id()).isEmpty();
            assertThat(report.omissions()).as(rules.id()).isEmpty();
        }
    }

    @Test
    @Tag("slow")
    void goofspielWithHiddenBidsKeepsThemTooAndSaysThatItsGuessesWereSampled() {
        var rules = new Goofspiel(new Goofspiel.Rules(4, true, true));
        CheckReport report = Analysis.of(rules).threads(2).check(1);

        assertThat(report.violations()).isEmpty();
        assertThat(report.omissions()).singleElement().asString().contains("a sample of them was tried");
    }
}
