package dev.cellwar.rules.cellwar;

import static dev.cellwar.rules.cellwar.Direction.EAST;
import static dev.cellwar.rules.cellwar.Direction.STAY;
import static dev.cellwar.rules.cellwar.DrawnMatch.BLUE;
import static dev.cellwar.rules.cellwar.DrawnMatch.GREEN;
import static dev.cellwar.rules.cellwar.DrawnMatch.RED;
import static dev.cellwar.rules.cellwar.DrawnMatch.position;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.replay.Replay;
import org.junit.jupiter.api.Test;

class LeavingTest {
    private static final String FOUR_PLAYERS = """
            1I 2I . .  .
            .  .  . .  .
            1I .  . 2I .
            3I .  . .  4I
            """;

    @Test
    void leavingInOwnTurnRollsItBackWithEverybodysMemory() {
        DrawnMatch game =
                position(FOUR_PLAYERS).play(0, 0, EAST).play(0, 2, EAST).leave(BLUE);

        assertThat(game.match().canonicalJson())
                .isEqualTo(position(FOUR_PLAYERS).leave(BLUE).match().canonicalJson());
        assertThat(game.match().toAct()).isEqualTo(RED);
        game.hasBoard("""
                .  2I . .  .
                .  .  . .  .
                .  .  . 2I .
                3I .  . .  4I
                """);
    }

    @Test
    void leavingOutOfTurnDoesNotChangeWhoseTurnItIs() {
        DrawnMatch game = position(FOUR_PLAYERS).play(0, 0, STAY).leave(RED);

        assertThat(game.match().toAct()).isEqualTo(BLUE);
        assertThat(game.view(BLUE).readyUnits()).hasSize(1);
        assertThat(game.play(0, 2, STAY).endTurn().match().toAct()).isEqualTo(GREEN);
    }

    @Test
    void aRolledBackTurnDoesNotBringBackWhoLeftDuringIt() {
        DrawnMatch game = position(FOUR_PLAYERS)
                .play(0, 0, STAY)
                .leave(RED)
                .play(0, 2, STAY)
                .leave(BLUE);

        assertThat(game.view(GREEN).playersLeft().list()).containsExactly(GREEN, Seat.FOURTH);
        assertThat(game.match().toAct()).isEqualTo(GREEN);
    }

    @Test
    void aHostsRollbackDoesNotRestoreALeaversTurn() {
        DrawnMatch game = position(FOUR_PLAYERS).play(0, 0, EAST).leave(BLUE);
        Object afterLeaving = game.match().canonicalJson();

        game.match().rollback(2);

        assertThat((Object) game.match().canonicalJson()).isEqualTo(afterLeaving);
    }

    @Test
    void aHostRollsBackToTheEndOfAnEarlierTurnAndTheReplayKeepsItAll() {
        DrawnMatch game =
                position(FOUR_PLAYERS).play(0, 0, STAY).play(0, 2, STAY).endTurn();
        game.play(1, 0, EAST).leave(RED).play(0, 3, EAST).endTurn();

        game.match().rollback(game.match().turnEnds().get(0));

        assertThat(game.match().toAct()).isEqualTo(GREEN);
        game.hasBoard("""
                1F1 . . . .
                .   . . . .
                1F1 . . . .
                3I  . . . 4I
                """);
        byte[] file = Replay.of(game.match()).toBytes(Replay.Format.JSON);
        var events = Json.parse(new String(file, UTF_8)).get("events");
        assertThat(events.get(4).get("event_type").asText()).isEqualTo("PlayerDisconnected");
        assertThat(events.get(5).get("event_type").asText()).isEqualTo("Rollback");
        assertThat(events.get(8).get("target").asInt()).isEqualTo(3);
        assertThat(Replay.read(file, new CellWar())
                        .resume(ChanceSource.seeded(0))
                        .log())
                .isEqualTo(game.match().log());
    }
}
