package dev.cellwar.gallery.cellwar;

import static dev.cellwar.core.Seat.FIRST;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Chance;
import dev.cellwar.rules.cellwar.CellWar;
import dev.cellwar.rules.cellwar.CellWarMove.Action;
import dev.cellwar.rules.cellwar.CellWarView.Order;
import dev.cellwar.rules.cellwar.Direction;
import dev.cellwar.testkit.cellwar.Board;
import dev.cellwar.testkit.cellwar.UnitLaws;
import org.junit.jupiter.api.Test;

class ArtilleryTest {
    @Test
    void destroysAVisibleEnemyAtDistanceTwoWithoutMoving() {
        Board.of("""
                1G .  2F3 .
                .  1I .   .
                .  .  .   .
                .  .  .   2I
                """).play(0, 0, 2, 0).assertMap("""
                1G .  . .
                .  1I . .
                .  .  . .
                .  .  . 2I
                """);
    }

    @Test
    void obeysTheLaws() {
        UnitLaws.of(new Artillery()).check();
    }

    @Test
    void neitherAttacksANeighbourNorShellsFriendsMountainsOrWhatIsHiddenOrFurther() {
        Board board = Board.of("""
                2I .  . 2I .  .
                .  .  . .  .  .
                .  2I 1G . 1F1 2I
                .  .  . .  .  .
                .  .  . .  0M .
                """);

        assertThat(board.unitAt(2, 2).orders())
                .filteredOn(order -> !order.ability().equals("move"))
                .containsExactly(new Order("shell", 1, -2, new Action(1, 1, -2)));
        assertThat(board.unitAt(2, 2).validActions()).hasSize(7).doesNotContain(Direction.WEST, Direction.STAY);
    }

    @Test
    void aCellSeenEarlierInTheTurnIsATargetInPreviewsAndGuessesToo() {
        Board board = Board.of("""
                1G .  2I .
                .  1I .  .
                .  .  .  .
                .  .  .  2I
                """).play(1, 1, -1, 1);
        var mover = board.match().observe(FIRST);
        Action shot = new Action(1, 2, 0);

        assertThat(CellWar.preview(mover.view(), shot).destroyed()).containsExactly(2);
        assertThat(mover.imagine(Chance.seeded(1)).observe(FIRST).moves()).contains(shot);
    }
}
