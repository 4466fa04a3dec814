package dev.cellwar.server.host;

import dev.cellwar.server.fixtures.Faulty;
import dev.cellwar.server.fixtures.Player;
import dev.cellwar.server.fixtures.TestServer;
import dev.cellwar.server.fixtures.Wait;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WakingTest {
    @TempDir
    Path data;

    private long firstDue() {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + data.resolve("cellwar.db"));
                Statement sql = connection.createStatement();
                ResultSet row = sql.executeQuery("select min(wake_at) from matches")) {
            return row.getLong(1);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    @Test
    void aMatchRestsWhileAPersonThinksAndWakesForABotThatARestartCutShort() {
        try (Faulty rules = new Faulty();
                TestServer server = TestServer.start(data, rules::addTo)) {
            List<Player> players = Stream.of("{}", "{'move_seconds': 86400}")
                    .map(clock -> server.join(
                            server.create("{'rules': 'faulty', 'bots': {'2': 'stuck'}, 'clock': " + clock + "}")))
                    .toList();
            Wait.until("their rest", () -> firstDue() > System.currentTimeMillis() + TimeUnit.HOURS.toMillis(1));

            players.forEach(player -> player.play("{'type': 'pass'}").ok());
            Wait.until("the bots", () -> rules.hanging.get() == 2);
            server.close();
            rules.close();
            server.restart();

            for (Player player : players) {
                Wait.until("the bot's move", () -> !player.state().get("moves").isEmpty());
            }
        }
    }
}
