package dev.cellwar.gallery.cellwar;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.rules.cellwar.Direction;
import dev.cellwar.testkit.cellwar.Board;
import dev.cellwar.testkit.cellwar.UnitLaws;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EngineerTest {
    private static Board nextRound(Board board) {
        return board.endTurn().endTurn();
    }

    @Test
    void becomesAStableThatMakesCavalryEverySecondTurn() {
        // The enemy is walled in, so its turns pass without a move.
        Board board = Board.of("""
                1E . .  .
                .  . .  .
                .  . 0M 0M
                .  . 0M 2C
                """).play(0, 0, 0, 0);

        assertThat(nextRound(board).unitAt(0, 0).validActions()).isEmpty();
        nextRound(board).play(0, 0, 1, 0);
        assertThat(nextRound(board).unitAt(0, 0).validActions()).isEmpty();
        board.play(1, 0, 1, 0).play(2, 0, 1, 0);
        nextRound(board).play(0, 0, 0, 1).assertMap("""
                1H . .  1C
                1C . .  .
                .  . 0M 0M
                .  . 0M 2C
                """);
    }

    @Test
    void movesButDoesNotAttack() {
        Board board = Board.of("""
                1E 2I . .
                .  .  . .
                .  .  . .
                .  .  . .
                """);

        assertThat(board.unitAt(0, 0).validActions())
                .containsExactly(Direction.STAY, Direction.SOUTH, Direction.SOUTH_EAST);
    }

    @ParameterizedTest
    @ValueSource(strings = {"engineer", "stable"})
    void obeysTheLaws(String unit) {
        UnitLaws.named(unit).check();
    }
}
