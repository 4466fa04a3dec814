package dev.cellwar.server.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.server.fixtures.Inbox;
import dev.cellwar.server.fixtures.Player;
import dev.cellwar.server.fixtures.Postgres;
import dev.cellwar.server.fixtures.TestServer;
import dev.cellwar.server.fixtures.Wait;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** When the database fails, a move is refused, nobody hears of it, and the match goes on later. */
class OutageTest {
    private static final String HOLD = "{'type': 'hold'}";

    @TempDir
    Path data;

    @Test
    void aMoveThatCannotBeWrittenNeverHappened() throws SQLException {
        try (TestServer server = TestServer.start(data);
                Connection connection = DriverManager.getConnection("jdbc:sqlite:" + data.resolve("cellwar.db"));
                Statement sql = connection.createStatement()) {
            Player first = server.join(server.create("{'rules': 'pig'}"));
            try (Inbox opponent = server.join(first.id()).watch()) {
                sql.execute("create trigger full_disk before insert on journal begin select raise(abort, 'full'); end");

                first.play(HOLD, "Idempotency-Key", "k").refused(503, "Unavailable");
                assertThat(first.state().get("moves_made").intValue()).isZero();

                sql.execute("drop trigger full_disk");
                first.play(HOLD, "Idempotency-Key", "k").ok();
                first.post("leave", "").ok();
                opponent.next(update -> !update.get("notices").isEmpty());
                assertThat(opponent.all()).as("the state, one move and the end").hasSize(3);
            }
        }
    }

    @Test
    void nobodyLosesOnTimeWhilePostgresIsAway() {
        String database = Postgres.newDatabase();
        Duration timeout = Duration.ofSeconds(3);
        try (TestServer server =
                TestServer.start(data, usual -> usual.withDatabase(database).withTimeout(timeout))) {
            Player first = server.join(server.create("{'rules': 'pig'}"));
            server.join(first.id());
            long begun = System.nanoTime();

            Postgres.setReachable(database, false);
            first.play(HOLD).refused(503, "Unavailable");
            server.get("/health").refused(503, "Unavailable");
            Wait.until("the timer's end", () -> System.nanoTime() - begun > timeout.toNanos());
            Postgres.setReachable(database, true);
            Wait.until("health", () -> server.get("/health").status() == 200);
            Wait.millis(3 * TimerRunner.TICK.toMillis());

            assertThat(first.play(HOLD).ok().get("moves_made").intValue()).isOne();
        }
    }
}
