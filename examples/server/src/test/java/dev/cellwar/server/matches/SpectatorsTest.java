package dev.cellwar.server.matches;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.server.fixtures.Inbox;
import dev.cellwar.server.fixtures.Player;
import dev.cellwar.server.fixtures.TestServer;
import dev.cellwar.server.fixtures.Wait;
import dev.cellwar.server.settings.Limit;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpectatorsTest {
    static TestServer server;

    @BeforeAll
    static void start(@TempDir Path data) {
        server = TestServer.start(data, usual -> usual.withLimit(Limit.SPECTATORS_PER_MATCH, 2));
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    private static String watch(String id) {
        return "/matches/" + id + "/watch";
    }

    @Test
    void onlyAWatchableMatchCanBeWatched() {
        String id = server.create("{'rules': 'durak'}");

        server.get(watch(id)).refused(403, "NotWatchable");
        assertThat(Inbox.handshake(server, watch(id) + "/ws")).isEqualTo(403);
        server.get(watch("0".repeat(20))).refused(404, "NotFound");
    }

    @Test
    void aSpectatorOfDurakSeesNoCardThatIsStillInAHand() {
        Player first = server.join(server.create("{'rules': 'durak', 'watchable': true}"));
        assertThat(server.get(watch(first.id())).ok().get("view").isNull()).isTrue();
        try (Inbox inbox = server.socket(watch(first.id()) + "/ws")) {
            Player second = server.join(first.id());
            Player leader = first.state().get("moves").isEmpty() ? second : first;
            JsonNode attack = leader.state().at("/moves/0");
            leader.play(attack).ok();

            String card = attack.get("card").toString();
            inbox.next(update -> update.path("events").toString().contains(card));
            JsonNode polled = server.get(watch(first.id())).ok();
            assertThat(polled.get("events").toString()).contains(card);
            String shown = polled + " " + inbox.all();
            for (Player player : List.of(first, second)) {
                // The lowest trump, which decides who leads, may be shown.
                assertThat(player.state()
                                .at("/view/hand")
                                .valueStream()
                                .filter(held -> shown.contains(held.toString())))
                        .hasSizeLessThan(2);
            }
        }
    }

    @Test
    void aMoveInTheFogSendsNothingAndChatIsNotHeard() {
        Player first = server.join(server.create("{'rules': 'cellwar', 'watchable': true}"));
        server.join(first.id());
        try (Inbox inbox = server.socket(watch(first.id()))) {
            inbox.next("update");
            first.play("{'type': 'action', 'unit_id': 1, 'dx': 0, 'dy': 0}").ok();
            first.say("a secret").ok();
            first.play("{'type': 'end_turn'}").ok();

            assertThat(inbox.next().at("/state/acting")).hasToString("[2]");
            assertThat(inbox.all().toString()).doesNotContain("a secret");
        }
    }

    @Test
    void largeMatchesAreWatchedOnlyWhileThereIsMemoryForThem(@TempDir Path data) {
        try (TestServer small = TestServer.start(data, usual -> usual.withLimit(Limit.CACHE_MEGABYTES, 1))) {
            String large =
                    "{'rules': 'cellwar', 'options': {'width': 64, 'height': 64}, 'bots': {'2': 'random'}, 'watchable': true}";
            List<Integer> statuses = Stream.generate(
                            () -> small.join(small.create(large)).id())
                    .limit(4)
                    .map(id -> small.get(watch(id)).status())
                    .toList();

            assertThat(statuses).startsWith(200).endsWith(429);
        }
    }

    @Test
    void spectatorsAreLimitedAndAPlaceIsFreedWhenOneGoes() {
        String id = server.create("{'rules': 'pig', 'watchable': true}");
        try (Inbox staying = server.socket(watch(id) + "/ws")) {
            try (Inbox going = server.socket(watch(id) + "/ws")) {
                going.next("update");
                assertThat(Inbox.handshake(server, watch(id) + "/ws")).isEqualTo(429);
            }
            Wait.until("a free place", () -> Inbox.handshake(server, watch(id) + "/ws") == 101);
            server.join(id);
            staying.next(update -> update.at("/notices/0/type").asText().equals("joined"));
        }
    }
}
