package dev.cellwar.server.seabattle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.server.fixtures.Operator;
import dev.cellwar.server.fixtures.Postgres;
import dev.cellwar.server.fixtures.TestServer;
import dev.cellwar.server.settings.Limit;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BattleLimitsTest {
    private static final Map<String, Object> BOT_GAME = Map.of("name", "Ann", "board", Fleets.NORTH, "level", "easy");

    @TempDir
    Path data;

    @Test
    void matchesCountAgainstTheirClientsShare() {
        try (TestServer server = TestServer.start(data, usual -> usual.withLimit(Limit.OPEN_MATCHES_PER_CLIENT, 1))) {
            SocketIoClient one = SocketIoClient.modern(server.uri());
            SocketIoClient two = SocketIoClient.modern(server.uri());
            one.ok("new-bot-game", BOT_GAME);
            two.refused("TOO_MANY_MATCHES", "new-bot-game", BOT_GAME);
            two.refused("TOO_MANY_MATCHES", "new-invite", BOT_GAME);
            one.ok("leave", Map.of());

            Duel.queue(SocketIoClient.modern(server.uri()), two);

            server.post("/game/create", "").refused(429, "TooManyMatches");
        }
    }

    @Test
    void aPlayerHearsThatItsMatchIsSetAsideAndOfItsEnd() throws SQLException {
        String database = Postgres.newDatabase();
        try (TestServer server = TestServer.start(
                        data, usual -> usual.withDatabase(database).withOperatorToken(Operator.TOKEN));
                Connection connection = DriverManager.getConnection(database);
                Statement sql = connection.createStatement()) {
            SocketIoClient ann = SocketIoClient.modern(server.uri());
            ann.ok("new-bot-game", BOT_GAME);
            String id = ann.next("start-game").get("id").asText();

            sql.execute("update matches set set_aside = 'by another server'");
            ann.error("SET_ASIDE");
            ann.next("(disconnect)");
            ann.reconnect(server.uri());
            ann.error("SET_ASIDE");
            new Operator(server).stop(id).ok();

            assertThat(ann.next("end-game").get("reason").asText()).isEqualTo("stopped");
        }
    }
}
