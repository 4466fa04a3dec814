package dev.cellwar.server.seabattle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.server.fixtures.TestServer;
import dev.cellwar.server.fixtures.Wait;
import dev.cellwar.server.seabattle.SocketIoClient.Transport;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Iterator;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShotClockTest {
    private static TestServer server;

    @BeforeAll
    static void start(@TempDir Path data) {
        server = TestServer.start(data, usual -> usual.withTimeout(Duration.ofSeconds(3)));
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    private static Duel duel() {
        return Duel.queue(
                SocketIoClient.plain(server.uri(), Transport.WEBSOCKET),
                SocketIoClient.plain(server.uri(), Transport.WEBSOCKET));
    }

    private static boolean isOver(Duel game) {
        return server.match(game.id()).hasNonNull("outcome");
    }

    @Test
    void missingTheTimerLosesHoweverOftenAShotIsRepeated() {
        Duel game = duel();
        assertThat(game.shot(game.first(), 0, 3).get("timeout").intValue()).isEqualTo(3);

        Wait.until(
                "the end",
                () -> game.first().ask("set-step", Map.of("x", 0, "y", 0)).has("error"));

        assertThat(game.first().next("end-game")).isEqualTo(SocketIoClient.json("{'win': false, 'reason': 'timeout'}"));
        game.second().hears("end-game", "{'win': true, 'reason': 'timeout'}");
    }

    @Test
    void aPlayerWhoDropsOffTurnAndStaysAwayLoses() {
        Duel game = duel();
        Iterator<Integer> hits = Fleets.shipCells(Fleets.NORTH).iterator();

        game.second().drop();
        while (!isOver(game)) {
            game.first().shoot(hits.next());
            Wait.millis(400);
        }

        assertThat(game.first().next("end-game")).isEqualTo(SocketIoClient.json("{'win': true, 'reason': 'left'}"));
    }

    @Test
    void aTimeoutIsStillOneAfterARestart(@TempDir Path data) {
        Map<String, Object> options = Map.of("auth", Map.of("pid", "c3".repeat(24), "states", true));
        try (TestServer own = TestServer.start(data, usual -> usual.withTimeout(Duration.ofSeconds(2)))) {
            SocketIoClient ann = new SocketIoClient(own.uri(), Transport.WEBSOCKET, options).connected();
            Duel.queue(ann, SocketIoClient.plain(own.uri(), Transport.WEBSOCKET));
            var end = ann.next("end-game");
            ann.drop();
            own.restart();

            SocketIoClient back = new SocketIoClient(own.uri(), Transport.WEBSOCKET, options);

            assertThat(end.get("reason").asText()).isEqualTo("timeout");
            assertThat(back.next("state").get("end")).isEqualTo(end);
            assertThat(back.ok("history", Map.of()).at("/games/0/reason")).isEqualTo(end.get("reason"));
            back.drop();
        }
    }
}
