package dev.cellwar.server.cellwar;

import static dev.cellwar.server.fixtures.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.replay.Replay;
import dev.cellwar.rules.cellwar.CellWar;
import dev.cellwar.server.fixtures.CellWarPlayer;
import dev.cellwar.server.fixtures.Inbox;
import dev.cellwar.server.fixtures.TestServer;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CellWarRoutesTest {
    static TestServer server;

    @BeforeAll
    static void start(@TempDir Path data) {
        server = TestServer.start(data);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void nobodyIsOnTurnUntilEverySeatIsTaken() {
        String id = CellWarPlayer.create(server, "{'width': 12, 'height': null, 'colour': 'red'}");
        CellWarPlayer first = CellWarPlayer.join(server, id);

        assertThat(first.view().get("current_player").intValue()).isZero();
        assertThat(first.view().get("width").intValue()).isEqualTo(12);
        assertThat(first.view().at("/my_units/0/valid_actions")).isEmpty();
        first.act(1, 0, 1).refused(409, "NotStarted");

        CellWarPlayer.join(server, id);
        assertThat(first.view().get("current_player").intValue()).isOne();
    }

    @ParameterizedTest
    @CsvSource({
        "Move, N, 1, 0",
        "Move, NE, 2, 0",
        "Attack, E, 2, 1",
        "Move, SE, 2, 2",
        "Produce, S, 1, 2",
        "Move, SW, 0, 2",
        "Move, W, 0, 1",
        "Move, NW, 0, 0",
        "Stay, N, 1, 1"
    })
    void anActionCanNameItsDirection(String type, String direction, int x, int y) {
        JsonNode view = CellWarPlayer.table(server, 2)
                .get(0)
                .post("action", "{'unit_id': 1, 'action': {'type': '" + type + "', 'direction': '" + direction + "'}}")
                .ok();

        assertThat(view.at("/my_units/0/position").toString()).isEqualTo(json("{'x':" + x + ",'y':" + y + "}"));
    }

    @Test
    void refusalsHaveTheRulesCodesAndChangeNothing() {
        List<CellWarPlayer> players = CellWarPlayer.table(server, 2);
        CellWarPlayer first = players.get(0);
        JsonNode before = first.view();

        players.get(1).act(2, 0, 1).refused(409, "NotYourTurn");
        first.act(2, 0, 1).refused(400, "UnitNotFound");
        first.act(1, 2, 0).refused(400, "InvalidAction");
        first.post("end_turn", "").refused(400, "InvalidAction");
        first.post("action", "{'unit_id': 1, 'action': {'type': 'Move'}}").refused(400, "BadRequest");
        first.post("action", "{'unit_id': 1, 'dx': 1}").refused(400, "BadRequest");
        server.get("/game/" + first.id() + "/replay").refused(409, "NotOver");
        server.post("/game/" + server.create("{'rules': 'pig'}") + "/join", "").refused(404, "NotFound");

        assertThat(first.view()).isEqualTo(before);
        first.post("action", "{'unit_id': 1, 'action': {'type': 'Stay'}}").ok();
        first.act(1, 0, 1).refused(400, "UnitAlreadyActed");
    }

    @Test
    void aMoveUnderTheFogSendsNoMessage() {
        List<CellWarPlayer> players = CellWarPlayer.table(server, 2);
        try (Inbox mover = players.get(0).watch();
                Inbox waiter = players.get(1).watch()) {
            players.get(0).act(1, 0, 1).ok();
            players.get(0).post("end_turn", "").ok();

            waiter.next(message -> message.get("type").asText().equals("YourTurn"));
            mover.next(message -> message.at("/view/current_player").intValue() == 2);
            assertThat(CellWarPlayer.types(waiter)).containsExactly("StateUpdate", "StateUpdate", "YourTurn");
            assertThat(CellWarPlayer.types(mover))
                    .containsExactly("StateUpdate", "YourTurn", "StateUpdate", "StateUpdate");
        }
    }

    @Test
    void botsThatActFromOneStaleListFinishTheirGame() {
        String id = CellWarPlayer.create(server, "{'width': 4, 'height': 5}");
        List<CellWarPlayer> players = List.of(CellWarPlayer.join(server, id), CellWarPlayer.join(server, id));
        Random random = new Random(3);

        for (int polls = 0; players.get(0).view().get("winner").isNull(); polls++) {
            assertThat(polls).isLessThan(2_000);
            CellWarPlayer player = players.get(polls % 2);
            for (JsonNode unit : player.view().get("my_units")) {
                JsonNode actions = unit.get("valid_actions");
                JsonNode action = actions.path(random.nextInt(Math.max(1, actions.size())));
                var reply = player.act(
                        unit.get("id").intValue(),
                        action.path("dx").asInt(),
                        action.path("dy").asInt());
                assertThat(reply.status()).isIn(200, 400, 409);
            }
            player.post("end_turn", "");
        }

        var replay =
                Replay.read(server.get("/game/" + id + "/replay").response().body(), new CellWar());
        int winner = replay.outcome().orElseThrow().winner().orElseThrow().number();
        assertThat(players.get(1).view().get("winner").intValue()).isEqualTo(winner);
        try (Inbox late = players.get(0).watch()) {
            late.next();
            assertThat(late.next().toString()).isEqualTo(json("{'type':'GameOver','winner':" + winner + "}"));
        }
    }
}
