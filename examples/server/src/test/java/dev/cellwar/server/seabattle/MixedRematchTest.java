package dev.cellwar.server.seabattle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.server.fixtures.Inbox;
import dev.cellwar.server.fixtures.Player;
import dev.cellwar.server.fixtures.TestServer;
import dev.cellwar.server.fixtures.Wait;
import dev.cellwar.server.seabattle.SocketIoClient.Transport;
import dev.cellwar.server.settings.Limit;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** After a match from the queue, Ann is on Socket.IO and Bob on the routes for any rule set. */
class MixedRematchTest {
    private static final String PID = "d4".repeat(24);
    private static final Map<String, Object> AGAIN = Duel.entry("Ann", Fleets.NORTH);

    private TestServer server;
    private SocketIoClient ann;
    private Player bob;

    @BeforeEach
    void playOnce(@TempDir Path data) {
        server = TestServer.start(data, usual -> usual.withLimit(Limit.OPEN_MATCHES, 1));
        ann = SocketIoClient.modern(server.uri());
        SocketIoClient queued =
                new SocketIoClient(server.uri(), Transport.WEBSOCKET, Map.of("auth", Map.of("pid", PID)));
        bob = new Player(server, Duel.queue(ann, queued).id(), 0, PID);
        queued.drop();
        bob.post("leave", "").ok();
        ann.next("end-game");
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void aDeclinedOfferIsNotMadeAgain() {
        ann.ok("rematch", AGAIN);
        bob.rematch("decline").ok();
        // By its answer, her session has caught up.
        ann.ok("chat", Map.of("text", "a pity"));

        try (Inbox inbox = bob.watchFully()) {
            assertThat(inbox.next("rematch").get("accepted")).isEmpty();
        }
    }

    @Test
    void itWaitsUntilWhoeverOfferedIsBack() {
        bob.rematch("accept").ok();
        try (Inbox page = bob.watchFully()) {
            page.next("update");
        }
        Wait.until("the socket to close", () -> server.metric("sockets_open") == 0);

        ann.ok("rematch", AGAIN);
        assertThat(server.metric("matches_open")).isZero();

        try (Inbox page = bob.watchFully()) {
            assertThat(page.next(message -> message.path("match_id").isTextual())
                            .get("match_id"))
                    .isEqualTo(ann.next("start-game").get("id"));
        }
    }

    @Test
    void atTheLimitOfOpenMatchesItWaitsAndThenBeginsWithTheChatOpen() {
        ann.ok("set-chat", Map.of("open", false));
        Player other = server.join(server.create("{'rules': 'pig'}"));
        try (Inbox page = bob.watchFully()) {
            page.next("update");
            bob.rematch("accept").ok();
            ann.ok("rematch", AGAIN);

            other.post("leave", "").ok();

            ann.next("start-game");
            ann.ok("chat", Map.of("text", "hello again"));
        }
    }
}
