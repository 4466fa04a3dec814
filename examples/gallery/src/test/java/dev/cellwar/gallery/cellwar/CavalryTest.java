package dev.cellwar.gallery.cellwar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.RefusedException;
import dev.cellwar.rules.cellwar.Direction;
import dev.cellwar.testkit.cellwar.Board;
import dev.cellwar.testkit.cellwar.UnitLaws;
import org.junit.jupiter.api.Test;

class CavalryTest {
    @Test
    void actsTwiceATurn() {
        Board board = Board.of("""
                1C . 2I .
                .  . .  .
                .  . .  .
                .  . .  2I
                """).play(0, 0, 1, 0);
        assertThat(board.unitAt(1, 0).actionsLeft()).isEqualTo(1);
        assertThatThrownBy(board::endTurn).isInstanceOf(RefusedException.class);

        board.play(1, 0, 1, 0).assertMap("""
                . . 1C .
                . . .  .
                . . .  .
                . . .  2I
                """);

        assertThatThrownBy(() -> board.play(2, 0, 1, 0)).hasMessageContaining("already acted");
        assertThat(board.endTurn().play(3, 3, 0, 0).endTurn().unitAt(2, 0).actionsLeft())
                .isEqualTo(2);
    }

    @Test
    void cannotDigInAndDiesOnAFortification() {
        Board board = Board.of("""
                1C 2F1 . .
                .  .   . .
                .  .   . .
                1I .   . .
                """);
        assertThat(board.unitAt(0, 0).validActions()).doesNotContain(Direction.STAY);

        board.play(0, 0, 1, 0).play(0, 3, 0, 0).endTurn().assertMap("""
                .   2I . .
                .   .  . .
                .   .  . .
                1F1 .  . .
                """);
    }

    @Test
    void aFactoryWaitsForBothItsActions() {
        Board board = Board.of("""
                1C . . .
                .  . . .
                .  . . .
                1A . . 2I
                """);

        assertThat(board.play(0, 0, 1, 0).unitAt(0, 3).validActions()).isEmpty();
        assertThat(board.play(1, 0, 1, 0).unitAt(0, 3).validActions()).hasSize(3);
    }

    @Test
    void obeysTheLaws() {
        UnitLaws.named("cavalry").check();
    }
}
