package dev.cellwar.server.web;

import static dev.cellwar.server.fixtures.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.server.fixtures.CellWarPlayer;
import dev.cellwar.server.fixtures.Inbox;
import dev.cellwar.server.fixtures.Player;
import dev.cellwar.server.fixtures.TestServer;
import dev.cellwar.server.fixtures.Wait;
import dev.cellwar.server.settings.Limit;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LimitsTest {
    private static final String PIG = "{'rules': 'pig'}";
    private static final String FORWARDED = "X-Forwarded-For";
    private static final int MORE_THAN_THE_THREADS = 300;

    @TempDir
    Path data;

    @Test
    void openMatchesAndSocketsAreCounted() {
        try (TestServer server = TestServer.start(
                data, usual -> usual.withLimit(Limit.OPEN_MATCHES, 1).withLimit(Limit.SOCKETS_PER_SEAT, 1))) {
            Player player = server.join(server.create(PIG));
            String socket = "/matches/" + player.id() + "/ws?token=" + player.token();
            try (Inbox unused = player.watch()) {
                assertThat(Inbox.handshake(server, socket)).isEqualTo(429);
            }
            Wait.until("room for a socket", () -> Inbox.handshake(server, socket) == 101);

            server.restart();
            server.post("/game/create", "").refused(429, "TooManyMatches");
            player.post("leave", "").ok();
            server.create(PIG);
        }
    }

    @Test
    void behindAProxyEachClientHasItsOwnAllowance() {
        try (TestServer server =
                TestServer.start(data, usual -> usual.withBehindProxy(true).withLimit(Limit.MATCHES_PER_MINUTE, 1))) {
            server.post("/matches", json(PIG), FORWARDED, "192.0.2.1").ok();

            server.post("/game/create", "", FORWARDED, "192.0.2.9, 192.0.2.1").refused(429, "TooManyRequests");
            server.post("/game/create", "", FORWARDED, "192.0.2.2").ok();
        }
    }

    @Test
    void oneClientCannotTakeEveryOpenMatch() {
        try (TestServer server = TestServer.start(
                data, usual -> usual.withBehindProxy(true).withLimit(Limit.OPEN_MATCHES_PER_CLIENT, 1))) {
            String id = server.create(PIG);

            server.post("/game/create", "").refused(429, "TooManyMatches");
            server.post("/game/create", "", FORWARDED, "192.0.2.2").ok();
            server.join(id).post("leave", "").ok();
            server.create(PIG);
        }
    }

    @Test
    void aMatchWithoutSeatsRunsByItselfButNotForEver() {
        try (TestServer server = TestServer.start(data, usual -> usual.withLimit(Limit.SEATLESS_STEPS, 5))) {
            String battle = "{'rules': 'tactics', 'options': {'scenario': 'CREATE_MAP 100 1\\n"
                    + "SPAWN_SWORDSMAN 1 0 0 5 2\\nSPAWN_SWORDSMAN 2 99 0 1 1\\nMARCH 1 %d 0'}}";

            assertThat(server.outcome(server.create(battle.formatted(1)))
                            .get("kind")
                            .asText())
                    .isEqualTo("finished");
            assertThat(server.outcome(server.create(battle.formatted(90)))
                            .get("reason")
                            .asText())
                    .contains("limit of 5");
        }
    }

    @Test
    void withoutAProxyAClientCannotRenameItselfPastTheRequestLimit() {
        try (TestServer server = TestServer.start(data, usual -> usual.withLimit(Limit.REQUESTS_PER_SECOND, 2))) {
            Wait.until(
                    "a refusal",
                    () -> server.get("/health", FORWARDED, "n" + System.nanoTime())
                                    .status()
                            == 429);
            Wait.until("the next second", () -> server.get("/health").status() == 200);
        }
    }

    @Test
    void slowSendersHoldNoThreads() throws IOException {
        List<RawConnection> slow = new ArrayList<>();
        try (TestServer server = TestServer.start(data)) {
            for (int i = 0; i < MORE_THAN_THE_THREADS; i++) {
                slow.add(new RawConnection(server, "POST /matches HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{"));
            }

            server.join(server.create(PIG));

            assertThat(server.get("/metrics").text())
                    .as("none has timed out yet")
                    .doesNotContain("4xx");
            for (RawConnection connection : slow) {
                connection.close();
            }
        }
    }

    @Test
    void aSocketThatIsNotReadIsDroppedWhileTheGameGoesOn() throws IOException {
        try (TestServer server = TestServer.start(data, usual -> usual.withLimit(Limit.MAP_SIDE, 256))) {
            String id = CellWarPlayer.create(server, "{'width': 256, 'height': 256}");
            List<CellWarPlayer> players = List.of(CellWarPlayer.join(server, id), CellWarPlayer.join(server, id));
            try (RawConnection unused = new RawConnection(
                    server,
                    RawConnection.handshake(
                            "/game/" + id + "/ws?token=" + players.get(0).token()))) {
                Wait.until("the socket", () -> server.metric("sockets_open") == 1);

                for (int turn = 0; server.metric("sockets_open") == 1; turn++) {
                    assertThat(turn).isLessThan(60);
                    players.get(turn % 2)
                            .act(1 + turn % 2, 0, turn % 4 < 2 ? 1 : -1)
                            .ok();
                    players.get(turn % 2).post("end_turn", "").ok();
                }
            }
        }
    }
}
