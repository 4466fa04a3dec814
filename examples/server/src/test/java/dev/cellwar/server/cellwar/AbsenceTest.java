package dev.cellwar.server.cellwar;

import static dev.cellwar.server.fixtures.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.Entry;
import dev.cellwar.core.replay.Replay;
import dev.cellwar.rules.cellwar.CellWar;
import dev.cellwar.server.fixtures.CellWarPlayer;
import dev.cellwar.server.fixtures.Inbox;
import dev.cellwar.server.fixtures.Player;
import dev.cellwar.server.fixtures.TestServer;
import dev.cellwar.server.fixtures.Wait;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AbsenceTest {
    private static final Duration TIMEOUT = Duration.ofMillis(1_200);

    static TestServer server;

    @BeforeAll
    static void start(@TempDir Path data) {
        server = TestServer.start(data, usual -> usual.withTimeout(TIMEOUT));
        // The first requests are slow, and no timer should be running then.
        CellWarPlayer.join(server, CellWarPlayer.create(server, "")).watch().close();
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void aPlayerWhoDropsInMidTurnIsRolledBackAndTheOtherWins() {
        List<CellWarPlayer> players = CellWarPlayer.table(server, 2);
        try (Inbox stayer = players.get(1).watch()) {
            try (Inbox unused = players.get(0).watch()) {
                players.get(0).act(1, 1, 1).ok();
            }

            JsonNode end = stayer.next(message -> message.has("winner"));

            assertThat(end.get("winner").intValue()).isEqualTo(2);
            assertThat(CellWarPlayer.types(stayer))
                    .containsExactly("StateUpdate", "PlayerDisconnected", "Rollback", "StateUpdate", "GameOver");
        }
        byte[] file = server.get("/game/" + players.get(0).id() + "/replay")
                .response()
                .body();
        assertThat(Replay.read(file, new CellWar()).log())
                .last()
                .matches(entry -> entry instanceof Entry.Left<?> left && left.turnUndone());
    }

    @Test
    void withThreePlayersTheGameGoesOn() {
        List<CellWarPlayer> players = CellWarPlayer.table(server, 3);
        try (Inbox second = players.get(1).watch();
                Inbox third = players.get(2).watch()) {
            players.get(0).act(1, 1, 1).ok();

            second.next(message -> message.get("type").asText().equals("YourTurn"));

            assertThat(third.next(message -> message.has("player_id")).toString())
                    .isEqualTo(json("{'type':'PlayerDisconnected','player_id':1}"));
            assertThat(players.get(0).view().get("my_units")).isEmpty();
            players.get(1).act(2, 0, 0).ok();
            JsonNode view = players.get(1).post("end_turn", "").ok();
            assertThat(view.get("current_player").intValue()).isEqualTo(3);
        }
    }

    @Test
    void pollingOrComingBackInTimeLosesNothing() {
        List<CellWarPlayer> players = CellWarPlayer.table(server, 2);
        JsonNode moved = players.get(0).act(1, 1, 1).ok();

        for (int drop = 0; drop < 8; drop++) {
            try (Inbox back = players.get(0).watch()) {
                assertThat(back.next().get("view")).isEqualTo(moved);
            }
            players.get(1).view();
            Wait.millis(TIMEOUT.toMillis() / 5);
        }

        assertThat(players.get(0).post("end_turn", "").ok().get("winner").isNull())
                .isTrue();
    }

    @Test
    void botsDoNotPlayOnOnceEveryPlayerHasLeft() {
        Player only = server.join(server.create(
                "{'rules': 'cellwar', 'options': {'player_count': 3}, 'bots': {'2': 'random', '3': 'random'}}"));

        assertThat(server.outcome(only.id()).get("reason").asText()).isEqualTo("only bots were left");
        JsonNode view = new CellWarPlayer(server, only.id(), only.token()).view();
        assertThat(view.get("winner").toString()).as("a polling client stops").isEqualTo("0");
    }
}
