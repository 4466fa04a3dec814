package dev.cellwar.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.json.Json;
import dev.cellwar.server.fixtures.Gallery;
import dev.cellwar.server.fixtures.Inbox;
import dev.cellwar.server.fixtures.Operator;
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

/** Opens a database of version 0.2.0, with what that added: lobbies, chat and so on. It must never be made again. */
class StoredLobbiesTest {
    private static final Path STORED = Programs.ROOT.resolve("examples/server/src/test/resources/stored-0.2.0");

    static TestServer server;
    static JsonNode matches;

    @BeforeAll
    static void open(@TempDir Path data) throws IOException {
        Files.copy(STORED.resolve("cellwar.db"), data.resolve("cellwar.db"));
        matches = Json.parse(Files.readString(STORED.resolve("matches.json")));
        server = Gallery.serve(
                data,
                usual -> usual.withOperatorToken(Operator.TOKEN)
                        .withLimit(Limit.WAITING_SECONDS, Integer.MAX_VALUE)
                        .withLimit(Limit.KEEP_SECONDS, Integer.MAX_VALUE));
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    private static Player player(String match) {
        JsonNode known = matches.get(match);
        return new Player(
                server,
                known.get("id").asText(),
                known.get("seat").asInt(),
                known.get("token").asText());
    }

    @ParameterizedTest
    @ValueSource(strings = {"lobby", "resigned", "rematch", "choice", "scored", "stopped"})
    void eachMatchStandsAsItStood(String match) {
        JsonNode state = player(match).state();

        assertThat(state.get("view")).isEqualTo(matches.get(match).get("view"));
        assertThat(state.at("/match/status")).isEqualTo(matches.get(match).get("status"));
        assertThat(state.at("/match/outcome")).isEqualTo(matches.get(match).get("outcome"));
    }

    @Test
    void aSeatThatWasGivenBackIsFree() {
        assertThat(server.join(player("lobby").id()).seat()).isEqualTo(2);
    }

    @Test
    void aRematchKeepsItsLinkItsClockAndTheChat() {
        Player again = player("rematch");

        assertThat(player("resigned").rematch("accept").ok().get("rematch_id").asText())
                .isEqualTo(again.id());
        assertThat(server.match(again.id()).get("move_seconds").asInt()).isEqualTo(77);
        server.get("/matches/" + again.id() + "/watch").ok();
        try (Inbox inbox = again.watchFully()) {
            assertThat(inbox.next("chat").findValuesAsText("text")).containsExactly("ещё раз?");
        }
    }

    @Test
    void aMatchThatWasSetAsideStaysSoUntilItIsReleased() {
        Player player = player("set_aside");

        assertThat(player.post("leave", "").response().statusCode()).isEqualTo(503);
        new Operator(server).release(player.id()).ok();
        assertThat(player.state().get("view")).isEqualTo(matches.at("/set_aside/view"));
    }
}
