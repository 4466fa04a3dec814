package dev.cellwar.server.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.server.fixtures.Inbox;
import dev.cellwar.server.fixtures.Player;
import dev.cellwar.server.fixtures.TestServer;
import dev.cellwar.server.fixtures.Wait;
import dev.cellwar.server.settings.Limit;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TimersTest {
    private static final String PIG = "{'rules': 'pig'}";

    @TempDir
    Path data;

    @Test
    void aPlayerWhoIsPresentButDoesNotMoveRunsOutOfTime() {
        try (TestServer server = TestServer.start(data, usual -> usual.withTimeout(Duration.ofMillis(700)))) {
            Player idler = server.join(server.create(PIG));
            try (Inbox inbox = idler.watch()) {
                try (Inbox opponent = server.join(idler.id()).watch()) {
                    assertThat(opponent.next().at("/state/seconds_left").isNull())
                            .isTrue();
                    assertThat(server.outcome(idler.id()).get("reason").asText())
                            .isEqualTo("player 1 ran out of time");
                }
                inbox.next(update -> update.at("/notices/0/departure").asText().equals("timeout"));
            }
        }
    }

    @Test
    void aRestartGivesFreshTimers() {
        Duration timeout = Duration.ofMillis(1_500);
        try (TestServer server = TestServer.start(data, usual -> usual.withTimeout(timeout))) {
            String id = server.create(PIG);
            server.join(id);
            server.join(id);
            server.close();
            Wait.millis(timeout.toMillis());
            long restarted = System.nanoTime();

            server.restart();
            server.outcome(id);

            assertThat(Duration.ofNanos(System.nanoTime() - restarted)).isGreaterThan(timeout);
        }
    }

    @Test
    void anIdleMatchLeavesMemoryUnlessWatchedAndComesBackWhole() {
        try (TestServer server = TestServer.start(data, usual -> usual.withLimit(Limit.IDLE_SECONDS, 1))) {
            Player idle = server.join(server.create(PIG));
            server.join(idle.id());
            var before = idle.play("{'type': 'roll'}", "Idempotency-Key", "k").ok();
            try (Inbox inbox = server.join(server.create(PIG)).watch()) {
                Wait.until("eviction", () -> server.metric("matches_in_memory") == 1);
                assertThat(server.metric("matches_open")).isEqualTo(2);

                server.join(inbox.next().at("/state/match/id").asText());
                assertThat(inbox.next().at("/state/match/status").asText()).isEqualTo("playing");
            }

            var after = idle.play("{'type': 'roll'}", "Idempotency-Key", "k").ok();
            assertThat(after.get("view")).isEqualTo(before.get("view"));
            assertThat(after.get("moves_made").intValue()).isOne();
        }
    }

    @Test
    void aMatchThatNobodyJoinsIsCalledOffAndMakesRoom() {
        try (TestServer server = TestServer.start(
                data, usual -> usual.withLimit(Limit.WAITING_SECONDS, 1).withLimit(Limit.OPEN_MATCHES, 1))) {
            String id = server.create(PIG);

            assertThat(server.outcome(id).get("reason").asText()).isEqualTo("not enough players came");
            server.create(PIG);
        }
    }
}
