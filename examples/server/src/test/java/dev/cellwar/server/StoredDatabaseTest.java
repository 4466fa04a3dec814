package dev.cellwar.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.Registry;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.replay.Replay;
import dev.cellwar.server.fixtures.Player;
import dev.cellwar.server.fixtures.Programs;
import dev.cellwar.server.fixtures.TestServer;
import dev.cellwar.server.settings.Limit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Opens a database that version 0.1.0 wrote. It has every kind of journal line, and must never be made again. */
class StoredDatabaseTest {
    private static final Path STORED = Programs.ROOT.resolve("examples/server/src/test/resources/stored-0.1.0");

    static TestServer server;
    static JsonNode matches;

    @BeforeAll
    static void open(@TempDir Path data) throws IOException {
        Files.copy(STORED.resolve("cellwar.db"), data.resolve("cellwar.db"));
        matches = Json.parse(Files.readString(STORED.resolve("matches.json")));
        server = TestServer.start(data, usual -> usual.withLimit(Limit.WAITING_SECONDS, Integer.MAX_VALUE));
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    private static Player player(String match, int seat) {
        JsonNode known = matches.get(match);
        return new Player(
                server, known.get("id").asText(), seat, known.get("token").asText());
    }

    @Test
    void aWaitingMatchCanBegin() {
        Player first = player("waiting", 1);
        server.join(first.id());

        assertThat(first.play("{'type': 'hold'}")
                        .ok()
                        .at("/match/players/0/name")
                        .asText())
                .isEqualTo("Аня");
    }

    @Test
    void aMatchGoesOnWithItsTokensKeysAndDepartures() {
        Player second = player("playing", 2);

        JsonNode state = second.play("{'type': 'action', 'unit_id': 2, 'dx': 0, 'dy': 0}", "Idempotency-Key", "dig in")
                .ok();

        assertThat(state.at("/view/my_units")).isEqualTo(matches.at("/playing/units"));
        assertThat(state.at("/match/players/0/left").asBoolean()).isTrue();
        assertThat(state.at("/match/absence_seconds").asInt()).isEqualTo(30);
        assertThat(second.play("{'type': 'end_turn'}").ok().at("/acting/0").asInt())
                .isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"finished", "stepped", "stopped"})
    void anEndedMatchKeepsItsOutcomeAndReplay(String match) {
        String id = matches.get(match).get("id").asText();
        JsonNode outcome = matches.get(match).get("outcome");

        assertThat(server.match(id).get("outcome").get("kind")).isEqualTo(outcome.get("kind"));
        assertThat(server.match(id).get("outcome").get("winners")).isEqualTo(outcome.get("winners"));
        byte[] file = server.get("/matches/" + id + "/replay").response().body();
        assertThat(Replay.read(file, Registry.ruleSets()).matchId()).isEqualTo(id);
    }
}
