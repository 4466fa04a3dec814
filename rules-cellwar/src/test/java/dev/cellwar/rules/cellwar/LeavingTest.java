package dev.cellwar.rules.cellwar;

import static dev.cellwar.rules.cellwar.Direction.EAST;
import static dev.cellwar.rules.cellwar.Direction.STAY;
import static dev.cellwar.rules.cellwar.Table.BLUE;
import static dev.cellwar.rules.cellwar.Table.GREEN;
import static dev.cellwar.rules.cellwar.Table.RED;
import static dev.cellwar.rules.cellwar.Table.position;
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
        Table table = position(FOUR_PLAYERS).play(0, 0, EAST).play(0, 2, EAST).leave(BLUE);

        assertThat(table.match().canonicalJson())
                .isEqualTo(position(FOUR_PLAYERS).leave(BLUE).match().canonicalJson());
        assertThat(table.match().toAct()).isEqualTo(RED);
        table.hasBoard("""
                .  2I . .  .
                .  .  . .  .
                .  .  . 2I .
                3I .  . .  4I
                """);
    }

    @Test
    void leavingOutOfTurnDoesNotChangeWhoseTurnItIs() {
        Table table = position(FOUR_PLAYERS).play(0, 0, STAY).leave(RED);

        assertThat(table.match().toAct()).isEqualTo(BLUE);
        assertThat(table.view(BLUE).readyUnits()).hasSize(1);
        assertThat(table.play(0, 2, STAY).endTurn().match().toAct()).isEqualTo(GREEN);
    }

    @Test
    void aRolledBackTurnDoesNotBringBackWhoLeftDuringIt() {
        Table table = position(FOUR_PLAYERS)
                .play(0, 0, STAY)
                .leave(RED)
                .play(0, 2, STAY)
                .leave(BLUE);

        assertThat(table.view(GREEN).playersLeft().list()).containsExactly(GREEN, Seat.FOURTH);
        assertThat(table.match().toAct()).isEqualTo(GREEN);
    }

    @Test
    void aHostsRollbackDoesNotRestoreALeaversTurn() {
        Table table = position(FOUR_PLAYERS).play(0, 0, EAST).leave(BLUE);
        Object afterLeaving = table.match().canonicalJson();

        table.match().rollback(2);

        assertThat((Object) table.match().canonicalJson()).isEqualTo(afterLeaving);
    }

    @Test
    void aHostRollsBackToTheEndOfAnEarlierTurnAndTheReplayKeepsItAll() {
        Table table = position(FOUR_PLAYERS).play(0, 0, STAY).play(0, 2, STAY).endTurn();
        table.play(1, 0, EAST).leave(RED).play(0, 3, EAST).endTurn();

        table.match().rollback(table.match().turnEnds().get(0));

        assertThat(table.match().toAct()).isEqualTo(GREEN);
        table.hasBoard("""
                1F1 . . . .
                .   . . . .
                1F1 . . . .
                3I  . . . 4I
                """);
        byte[] file = Replay.of(table.match()).toBytes(Replay.Format.JSON);
        var events = Json.parse(new String(file, UTF_8)).get("events");
        assertThat(events.get(4).get("event_type").asText()).isEqualTo("PlayerDisconnected");
        assertThat(events.get(5).get("event_type").asText()).isEqualTo("Rollback");
        assertThat(events.get(8).get("target").asInt()).isEqualTo(3);
        assertThat(Replay.read(file, new CellWar())
                        .resume(ChanceSource.seeded(0))
                        .log())
                .isEqualTo(table.match().log());
    }
}
