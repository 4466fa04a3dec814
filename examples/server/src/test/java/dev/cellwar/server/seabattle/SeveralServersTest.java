package dev.cellwar.server.seabattle;

import static dev.cellwar.server.seabattle.Duel.WATER;
import static dev.cellwar.server.seabattle.Duel.entry;
import static dev.cellwar.server.seabattle.Fleets.NORTH;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.server.fixtures.Engine;
import dev.cellwar.server.fixtures.Postgres;
import dev.cellwar.server.fixtures.TestServer;
import dev.cellwar.server.fixtures.Wait;
import dev.cellwar.server.load.ServerProcess;
import dev.cellwar.server.seabattle.SocketIoClient.Transport;
import dev.cellwar.server.settings.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SeveralServersTest {
    @TempDir
    Path data;

    @Test
    void playersOnTwoServersAreCountedPairedAndTold() {
        String database = Postgres.newDatabase();
        try (TestServer one = TestServer.start(data, usual -> usual.withDatabase(database));
                TestServer two = TestServer.start(data, usual -> usual.withDatabase(database))) {
            SocketIoClient ann = SocketIoClient.plain(one.uri(), Transport.POLLING);
            SocketIoClient bob = SocketIoClient.plain(two.uri(), Transport.WEBSOCKET);

            Duel game = Duel.queue(ann, bob);
            ann.ok("chat", Map.of("text", "from one"));
            assertThat(bob.next("chat").get("text").textValue()).isEqualTo("from one");
            game.shot(game.first(), WATER, 1);
            game.sink(game.second(), Fleets.shipCells(NORTH));
            String code = ann.ok("new-invite", entry("Ann", NORTH)).get("code").textValue();
            bob.ok("accept-invite", Map.of("code", code, "name", "Bob", "board", NORTH));
            Duel.begun(ann, bob);
            ann.until("playerCount", count -> count.intValue() == 2);

            List<SocketIoClient> crowd = IntStream.range(0, 12)
                    .mapToObj(n -> SocketIoClient.modern((n % 2 == 0 ? one : two).uri()))
                    .toList();
            crowd.forEach(client -> client.emit("new-game", entry("One of many", NORTH)));
            Map<String, Long> seated = crowd.stream()
                    .collect(Collectors.groupingBy(
                            client -> client.next("start-game").get("id").textValue(), Collectors.counting()));
            assertThat(seated.values()).hasSize(6).containsOnly(2L);
        }
    }

    @ParameterizedTest
    @EnumSource
    void theMatchTheChatTheQueueAnInviteAndTheHistorySurviveAKill(Engine engine) throws IOException {
        Optional<String> database = engine.fresh(Settings.defaults()).database();
        Node.shared();
        Duel game;
        SocketIoClient queued;
        SocketIoClient inviting;
        String code;
        try (ServerProcess doomed = new ServerProcess(data, database, "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1")) {
            game = Duel.queue(
                    SocketIoClient.plain(doomed.uri(), Transport.POLLING), SocketIoClient.modern(doomed.uri()));
            game.shot(game.first(), 0, 3);
            game.first().ok("chat", Map.of("text", "before"));
            game.second().next("chat");
            queued = SocketIoClient.modern(doomed.uri());
            queued.ok("new-bot-game", Map.of("name", "Ann", "board", NORTH, "level", "easy"));
            queued.ok("leave", Map.of());
            queued.ok("new-game", entry("Ann", NORTH));
            inviting = SocketIoClient.modern(doomed.uri());
            code = inviting.ok("new-invite", entry("Ann", NORTH)).get("code").textValue();
        }

        try (TestServer next = TestServer.start(
                data, usual -> database.map(usual::withDatabase).orElse(usual))) {
            for (SocketIoClient client : List.of(game.first(), game.second(), queued, inviting)) {
                client.next("(disconnect)");
                client.reconnect(next.uri());
            }

            assertThat(game.second().next("chat").get("text").textValue()).isEqualTo("before");
            assertThat(game.first().next("get-step").get("act").booleanValue()).isFalse();
            game.sink(game.first(), Fleets.shipCells(NORTH).subList(1, 20));
            assertThat(queued.ok("history", Map.of()).get("games")).hasSize(1);
            game.first().ok("new-game", entry("Bob", NORTH));
            assertThat(game.first().next("start-game").get("name").textValue()).isEqualTo("Ann");
            game.second().ok("accept-invite", Map.of("code", code, "name", "Bob", "board", NORTH));
            Duel.begun(inviting, game.second());
        }
    }

    @Test
    void aShotThatCannotBeStoredReachesNobodyAndIsAskedForAgain() {
        String database = Postgres.newDatabase();
        try (TestServer server = TestServer.start(data, usual -> usual.withDatabase(database))) {
            Duel game = Duel.queue(SocketIoClient.modern(server.uri()), SocketIoClient.modern(server.uri()));

            Postgres.setReachable(database, false);
            game.first().refused("UNAVAILABLE", "set-step", Map.of("x", 9, "y", 9));
            Postgres.setReachable(database, true);
            Wait.until("the database", () -> server.get("/health").status() == 200);

            game.first().hears("get-step", "{'act': false, 'timeout': 30}");
            game.shot(game.first(), 0, 3);
        }
    }
}
