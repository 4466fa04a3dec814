package dev.cellwar.server.matches;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.server.fixtures.Inbox;
import dev.cellwar.server.fixtures.Player;
import dev.cellwar.server.fixtures.TestServer;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HistoryTest {
    static TestServer server;

    @BeforeAll
    static void start(@TempDir Path data) {
        server = TestServer.start(data);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    private static List<JsonNode> heard(Inbox inbox) {
        return inbox.all().stream()
                .flatMap(update -> update.path("events").valueStream())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"durak", "cubes", "cellwar", "seabattle"})
    void aNewSocketGetsJustWhatTheSeatHeardFromTheSetUpOn(String rules) {
        Player first = server.join(server.create("{'rules': '" + rules + "'}"));
        try (Inbox live = first.watch()) {
            Player second = server.join(first.id());
            Random random = new Random(1);
            for (int move = 0; move < 8; move++) {
                first.playAny(random);
                second.playAny(random);
            }
            (first.state().get("moves").isEmpty() ? first : second).post("leave", "");
            live.next(update -> update.at("/state/match/outcome").isObject());

            try (Inbox later = first.watchFully()) {
                assertThat(later.next().findValues("event").stream().filter(JsonNode::isObject))
                        .isNotEmpty()
                        .containsExactlyElementsOf(heard(live));
            }
        }
    }

    private static void move(Player player, int unit, int dx, int dy) {
        JsonNode id = player.state().at("/view/my_units/" + unit + "/id");
        player.play("{'type': 'action', 'unit_id': %s, 'dx': %d, 'dy': %d}".formatted(id, dx, dy))
                .ok();
    }

    @Test
    void aRollbackStrikesOutTheLeaversTurnAndNothingElse() {
        Player first = server.join(
                server.create(
                        "{'rules': 'cellwar', 'options': {'player_count': 3, 'units': '1:infantry@0,0 1:infantry@0,5 2:infantry@1,0 3:infantry@9,9'}, 'watchable': true}"));
        Player second = server.join(first.id());
        server.join(first.id());
        try (Inbox inbox = first.watchFully()) {
            move(first, 0, 0, 1);
            move(first, 1, 0, 0);
            first.play("{'type': 'end_turn'}").ok();
            move(second, 0, -1, 1);
            int ofLeaversTurn = inbox.next(
                            update -> update.at("/events/0/fact/type").asText().equals("unit_lost"))
                    .get("events")
                    .size();
            second.post("leave", "").ok();

            List<JsonNode> lines =
                    inbox.next("journal").get("lines").valueStream().toList();

            assertThat(lines.stream().filter(line -> line.get("undone").asBoolean()))
                    .hasSize(ofLeaversTurn)
                    .isNotEmpty();
            assertThat(lines.get(0).get("undone").asBoolean()).isFalse();
            assertThat(lines.get(lines.size() - 1).at("/notice/type").asText()).isEqualTo("rollback");
        }
    }
}
