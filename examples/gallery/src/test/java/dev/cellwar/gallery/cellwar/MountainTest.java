package dev.cellwar.gallery.cellwar;

import static dev.cellwar.core.Seat.FIRST;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.bots.Bots;
import dev.cellwar.core.json.Json;
import dev.cellwar.rules.cellwar.Direction;
import dev.cellwar.rules.cellwar.UnitPlugin;
import dev.cellwar.rules.cellwar.UnitType;
import dev.cellwar.testkit.cellwar.Board;
import dev.cellwar.testkit.cellwar.UnitLaws;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MountainTest {
    @Test
    void nothingEntersOrAttacksIt() {
        Board board = Board.of("""
                1I 0M . .
                1A 1C . .
                .  .  . .
                .  .  . 2I
                """);

        assertThatThrownBy(() -> board.play(0, 0, 1, 0)).hasMessageContaining("(1,0) holds the neutral mountain");
        assertThat(board.unitAt(1, 1).validActions()).doesNotContain(Direction.NORTH);
    }

    @Test
    void itIsSeenAndRememberedLikeAUnit() {
        Board board = Board.of("""
                0M .  . .
                .  1I . .
                .  .  . .
                2I .  . 0M
                """).play(1, 1, 1, 0).endTurn();

        board.assertView(FIRST, """
                (0M) . .  .
                (.)  . 1I .
                (.)  . .  .
                ?    ? ?  ?
                """);
        assertThat(Json.tree(board.match().observe(FIRST).view()).get("neutral_units"))
                .hasToString(
                        "[{\"id\":3,\"unit_type\":\"Mountain\",\"position\":{\"x\":0,\"y\":0},\"visible\":false}]");
    }

    @Test
    void itKeepsNoMatchFromEnding() {
        Board board = Board.of("""
                1I 2I . .
                .  .  . .
                .  .  . .
                .  .  . 0M
                """).play(0, 0, 1, 0);

        assertThat(board.match().reveal().winner()).isEqualTo(FIRST);
    }

    @ParameterizedTest
    @ValueSource(strings = {"basic", "strong"})
    void botsFindTheWayRoundARange(String name) {
        // The straight line to the enemy, which has nothing to do, ends in a hollow.
        UnitPlugin flag = () -> UnitType.named("flag").symbol('X');
        var match = Board.of("""
                .  .  .  .  .  .  .  .
                .  .  0M 0M 0M .  .  .
                .  .  .  .  0M .  .  .
                .  .  .  1C 0M .  2X .
                .  .  .  .  0M .  .  .
                .  .  0M 0M 0M .  .  .
                0M 0M 0M 0M 0M .  .  .
                """, List.of(new Cavalry(), new Mountain(), flag)).match();
        var bot = Bots.named(match.rules(), name, 1);

        while (!match.isOver() && match.round() < 20) {
            match.play(match.toAct(), bot.choose(match.observe(match.toAct())));
        }

        assertThat(match.reveal().winner()).isEqualTo(FIRST);
    }

    @Test
    void obeysTheLaws() {
        UnitLaws.named("mountain").check();
    }
}
