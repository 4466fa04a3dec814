package dev.cellwar.server.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cellwar.core.Match;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.replay.Replay;
import dev.cellwar.rules.cellwar.CellWar;
import dev.cellwar.rules.tactics.Scenario;
import dev.cellwar.rules.tactics.Tactics;
import dev.cellwar.server.fixtures.Armies;
import dev.cellwar.server.fixtures.Client;
import dev.cellwar.server.fixtures.Faulty;
import dev.cellwar.server.fixtures.Inbox;
import dev.cellwar.server.fixtures.Player;
import dev.cellwar.server.fixtures.Reply;
import dev.cellwar.server.fixtures.TestServer;
import dev.cellwar.server.fixtures.Wait;
import dev.cellwar.server.settings.Limit;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** No match, and no number of them, can fill the heap. */
class MatchSizeTest {
    private final Faulty rules = new Faulty();

    @TempDir
    Path data;

    @Test
    void unitsAreLimitedInOptionsScenariosAndUploadsAlike() {
        try (TestServer server = TestServer.start(data, usual -> usual.withLimit(Limit.MATCH_UNITS, 10))) {
            for (int units : new int[] {10, 11}) {
                String scenario = Armies.swordsmen(units);
                byte[] replay = Replay.of(Match.start(new Tactics(Scenario.parse(scenario)), 0))
                        .toBytes(Replay.Format.JSON);

                List<Reply> replies = List.of(
                        server.post(
                                "/matches",
                                Client.json("{'rules': 'cellwar', 'options': " + Armies.cellWar(units) + "}")),
                        server.post(
                                "/matches",
                                Json.tree(Map.of("rules", "tactics", "options", Map.of("scenario", scenario)))
                                        .toString()),
                        server.post("/tactics/battles", scenario),
                        server.send("POST", "/replays/frames", replay));

                assertThat(replies)
                        .allMatch(reply -> units == 10
                                ? reply.status() < 300
                                : reply.text().contains("11 units"));
            }
        }
    }

    @Test
    void aHugeArmyIsRefusedBeforeItIsBuilt() {
        ObjectNode replay = (ObjectNode)
                Json.parse(new String(Replay.of(Match.start(new Tactics(), 0)).toBytes(Replay.Format.JSON), UTF_8));
        // Building it would fail at the first line.
        ((ObjectNode) replay.findValue("config")).put("scenario", "NONSENSE\n" + Armies.swordsmen(140_000));
        try (TestServer server = TestServer.start(data)) {
            assertThat(server.post("/replays/frames", replay.toString()).text())
                    .contains("140000 units", "at most 5000");
        }
    }

    @Test
    void aMatchWhoseUnitsMultiplyIsStopped() {
        try (TestServer server = TestServer.start(data, usual -> usual.withLimit(Limit.MATCH_UNITS, 2))) {
            Player first = server.join(server.create("{'rules': 'cellwar', 'options': {'units': '1:factory@1,1'}}"));
            server.join(first.id());

            first.play("{'type': 'action', 'unit_id': 1, 'dx': 1, 'dy': 0}").ok();

            assertThat(server.outcome(first.id()).get("reason").asText()).contains("limit of 2 units");
        }
    }

    @Test
    void aViewPastTheLimitIsRefusedAtTheStartAndSetsAMatchAsideLater() {
        try (TestServer server =
                TestServer.start(data, usual -> rules.addTo(usual).withLimit(Limit.VIEW_VALUES, 50))) {
            byte[] replay = Replay.of(Match.start(new CellWar(), 0)).toBytes(Replay.Format.JSON);
            assertThat(server.post("/game/create", "").refused(413, "TooLarge")).contains("50 values");
            server.send("POST", "/replays/frames", replay).refused(413, "TooLarge");

            Player first = server.join(server.create("{'rules': 'faulty'}"));
            server.join(first.id());
            first.play("{'type': 'grow'}").refused(503, "SetAside");
        }
    }

    @Test
    void heavyMatchesLeaveMemoryByWeightAndComeBackWhole() {
        try (TestServer server =
                TestServer.start(data, usual -> rules.addTo(usual).withLimit(Limit.CACHE_MEGABYTES, 4))) {
            String army = "{'rules': 'cellwar', 'options': " + Armies.cellWar(2_600) + "}";
            Player first = server.join(server.create(army));
            try (Inbox socket = first.watch()) {
                for (String heavy : List.of(army, "{'rules': 'faulty', 'options': {'kilobytes': 1000}}")) {
                    for (int i = 0; i < 12; i++) {
                        server.create(heavy);
                    }
                    Wait.until("room", () -> server.metric("cache_bytes") <= 4 << 20);
                    assertThat(server.metric("matches_in_memory")).isLessThan(8);
                }

                server.join(first.id());

                assertThat(socket.next(update -> !update.get("notices").isEmpty())
                                .at("/state/view/my_units"))
                        .hasSize(1_300);
            }
        }
    }
}
