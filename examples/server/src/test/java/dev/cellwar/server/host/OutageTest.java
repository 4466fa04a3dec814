package dev.cellwar.server.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.server.fixtures.Inbox;
import dev.cellwar.server.fixtures.Log;
import dev.cellwar.server.fixtures.Player;
import dev.cellwar.server.fixtures.Postgres;
import dev.cellwar.server.fixtures.TestServer;
import dev.cellwar.server.fixtures.Wait;
import dev.cellwar.server.settings.Limit;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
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

    @Test
    void nobodyLosesOnTimeWhilePostgresOnlyReads() {
        String database = Postgres.newDatabase();
        try (Log log = new Log();
                TestServer server = TestServer.start(
                        data, usual -> usual.withDatabase(database).withTimeout(Duration.ofSeconds(2)))) {
            Player first = server.join(server.create("{'rules': 'pig'}"));
            server.join(first.id());

            Postgres.setReadOnly(database, true);
            Wait.until("the refusal", () -> server.get("/health").status() == 503);
            Wait.millis(2_000);
            first.play(HOLD).refused(503, "Unavailable");
            assertThat(server.send("HEAD", "/health", new byte[0]).status()).isEqualTo(503);
            assertThat(server.metric("write_failures_total")).isPositive();
            Postgres.setReadOnly(database, false);

            Wait.until(
                    "the move", () -> first.play(HOLD, "Idempotency-Key", "k").status() != 503);
            assertThat(first.state().get("moves_made").intValue()).isOne();
            assertThat(log.linesWith("the database failed")).hasSize(1);
            assertThat(log.linesWith("the database writes again")).hasSize(1);
        }
    }

    @Test
    void anyFailureToWriteAMovePausesTheClocksAndFailsHealth() throws SQLException {
        try (Log log = new Log();
                TestServer server = TestServer.start(data, usual -> usual.withTimeout(Duration.ofSeconds(2)));
                Connection connection = DriverManager.getConnection("jdbc:sqlite:" + data.resolve("cellwar.db"));
                Statement sql = connection.createStatement()) {
            Player first = server.join(server.create("{'rules': 'pig'}"));
            server.join(first.id());

            sql.execute("create trigger broken before insert on journal begin select raise(abort, 'no'); end");
            first.play(HOLD).refused(503, "Unavailable");
            Wait.millis(2_000);
            server.get("/health").refused(503, "Unavailable");
            sql.execute("drop trigger broken");
            Wait.millis(3 * TimerRunner.TICK.toMillis());

            first.play(HOLD).ok();
            server.get("/health").ok();
            assertThat(log.linesWith("the database failed"))
                    .singleElement()
                    .asString()
                    .contains(first.id());
        }
    }

    @Test
    void healthFailsWhileTimersLag() throws SQLException {
        String database = Postgres.newDatabase();
        try (TestServer server = TestServer.start(
                        data, usual -> usual.withDatabase(database).withLimit(Limit.TIMER_LAG_SECONDS, 1));
                Connection connection = DriverManager.getConnection(database);
                Statement sql = connection.createStatement()) {
            connection.setAutoCommit(false);
            sql.execute("lock table matches");
            Wait.until("the lag", () -> server.get("/health").text().contains("timers are"));
            assertThat(server.metric("timer_lag_seconds")).isGreaterThan(1);

            connection.rollback();
            Wait.until("health", () -> server.get("/health").status() == 200);
        }
    }

    @Test
    void downtimeDoesNotCountAgainstAWaitingMatch() throws SQLException {
        try (TestServer server = TestServer.start(data)) {
            String id = server.create("{'rules': 'pig'}");
            server.close();
            try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + data.resolve("cellwar.db"));
                    Statement sql = connection.createStatement()) {
                sql.execute("update journal set written_at = 1");
                sql.execute("update matches set wake_at = 1");
            }

            server.restart();
            Wait.until("the timers to look at it", () -> server.metric("matches_in_memory") == 1);

            assertThat(server.match(id).get("status").asText()).isEqualTo("waiting");
        }
    }

    @Test
    void aServerThatFailsToStartLeavesRunningClocksAlone() {
        String database = Postgres.newDatabase();
        try (TestServer server = TestServer.start(data, usual -> usual.withDatabase(database))) {
            Wait.until("the first tick", () -> timersSince(database) > 0);
            long before = timersSince(database);

            assertThatThrownBy(() -> TestServer.start(
                            data,
                            usual -> usual.withDatabase(database)
                                    .withPort(server.uri().getPort())))
                    .hasMessageContaining("cannot listen");

            assertThat(timersSince(database)).isEqualTo(before);
        }
    }

    private static long timersSince(String database) {
        try (Connection connection = DriverManager.getConnection(database);
                Statement sql = connection.createStatement();
                ResultSet row = sql.executeQuery("select since from fresh_timers")) {
            return row.next() ? row.getLong(1) : 0;
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }
}
