package dev.cellwar.server.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.server.fixtures.Engine;
import dev.cellwar.server.fixtures.Inbox;
import dev.cellwar.server.fixtures.Operator;
import dev.cellwar.server.fixtures.Player;
import dev.cellwar.server.fixtures.Reply;
import dev.cellwar.server.fixtures.TestServer;
import dev.cellwar.server.fixtures.Wait;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class OperatorRoutesTest {
    @TempDir
    Path data;

    @Test
    void theyAreOffByDefault() {
        try (TestServer server = TestServer.start(data)) {
            assertThat(new Operator(server)
                            .stop(server.create("{'rules': 'pig'}"))
                            .refused(404, "NotFound"))
                    .contains("--operator-token");
            server.get("/operator/matches").refused(404, "NotFound");
        }
    }

    @ParameterizedTest
    @EnumSource
    void theOperatorListsAndStopsMatchesAndTheirPlayersHearOfIt(Engine engine) {
        try (TestServer server =
                TestServer.start(data, usual -> engine.fresh(usual).withOperatorToken(Operator.TOKEN))) {
            Operator operator = new Operator(server);
            Player first = server.join(server.create("{'rules': 'pig'}"));
            server.join(first.id());
            Reply stranger = server.get("/operator/matches", "Authorization", "Bearer " + first.token());
            stranger.refused(401, "BadToken");
            assertThat(stranger.header("WWW-Authenticate")).startsWith("Bearer");
            assertThat(operator.list("").at("/0/id").asText()).isEqualTo(first.id());
            assertThat(operator.list("?after=" + first.id())).isEmpty();
            assertThat(operator.list("?set_aside=true")).isEmpty();

            try (Inbox socket = first.watch()) {
                operator.stop(first.id()).ok();
                JsonNode end =
                        socket.next(update -> !update.at("/state/match/outcome").isNull());
                assertThat(end.at("/state/match/outcome/winners")).isEmpty();
            }

            operator.stop(first.id()).refused(409, "GameOver");
            operator.release("0".repeat(20)).refused(404, "NotFound");
            assertThat(operator.list("")).isEmpty();
            Wait.until("the replay", () -> Files.exists(data.resolve("replays/" + first.id() + ".cwreplay")));
        }
    }
}
