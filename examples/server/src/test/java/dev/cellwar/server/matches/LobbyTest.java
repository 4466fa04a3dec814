package dev.cellwar.server.matches;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.server.fixtures.Client;
import dev.cellwar.server.fixtures.Inbox;
import dev.cellwar.server.fixtures.Player;
import dev.cellwar.server.fixtures.TestServer;
import dev.cellwar.server.fixtures.Wait;
import dev.cellwar.server.settings.Limit;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LobbyTest {
    static TestServer server;

    @BeforeAll
    static void start(@TempDir Path data) {
        server = TestServer.start(data);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    private static String status(Player player) {
        return player.client().match(player.id()).get("status").asText();
    }

    private static void closePage(Player player) {
        double open = player.client().metric("sockets_open");
        Inbox page = player.watchFully();
        page.next("update");
        page.close();
        Wait.until("the socket to close", () -> player.client().metric("sockets_open") <= open);
    }

    @Test
    void itBeginsOnlyWhenAllArePresent(@TempDir Path data) {
        try (TestServer own = TestServer.start(data)) {
            Player host = own.join(own.create("{'rules': 'durak', 'lobby': true}"));
            closePage(host);
            Player guest = own.join(host.id());
            try (Inbox waiting = guest.watchFully()) {
                own.get("/matches/" + host.id() + "/view?peek=true", "X-Player-Token", host.token())
                        .ok();
                JsonNode away = waiting.next(message -> !message.path("away").isEmpty());

                assertThat(away.at("/away/0").toString()).isEqualTo(Client.json("{'player_id':1,'seconds_left':null}"));
                assertThat(status(host)).isEqualTo("waiting");
                assertThat(guest.state().get("view").isNull()).isTrue();
                guest.play("{'type': 'take'}").refused(409, "NotStarted");

                try (Inbox back = host.watch()) {
                    back.next(update -> update.at("/state/view").isObject());
                    waiting.next(update -> update.at("/state/view").isObject());
                }
            }
        }
    }

    @Test
    void aStartThatCouldNotBeWrittenIsTriedAgain(@TempDir Path data) throws SQLException {
        try (TestServer own = TestServer.start(data);
                Connection other = DriverManager.getConnection("jdbc:sqlite:" + data.resolve("cellwar.db"));
                Statement sql = other.createStatement()) {
            Player host = own.join(own.create("{'rules': 'pig', 'lobby': true}"));
            closePage(host);
            try (Inbox guest = own.join(host.id()).watchFully()) {
                guest.next(message -> !message.path("away").isEmpty());
                sql.execute("begin immediate");
                try (Inbox back = host.watchFully()) {
                    // The first failure may be a timer's, with the start waiting behind it.
                    Wait.until("the failures", () -> own.metric("write_failures_total") >= 2);
                    sql.execute("rollback");

                    back.next(
                            update -> update.at("/state/match/status").asText().equals("playing"));
                }
            }
        }
    }

    @Test
    void aGuestGivesItsSeatBackAndHearsNoMore() {
        Player host = server.join(server.create("{'rules': 'cellwar', 'options': {'player_count': 3}, 'lobby': true}"));
        Player guest = server.join(host.id());
        try (Inbox hosts = host.watch();
                Inbox guests = guest.watch()) {
            guests.next();
            guest.say("the last guest's words").ok();
            guest.post("leave", "").ok();

            guests.closeStatus();
            hosts.next(update -> update.at("/notices/0/type").asText().equals("unseated"));
            guest.post("leave", "").refused(401, "BadToken");
            Player next = server.join(host.id());
            server.join(host.id());
            assertThat(next.seat()).isEqualTo(guest.seat());
            assertThat(status(host)).isEqualTo("playing");
            assertThat(guests.all()).hasSize(1);
            try (Inbox inbox = next.watchFully()) {
                assertThat(inbox.next("chat").get("lines")).isEmpty();
            }
        }
    }

    @Test
    void theHostCallsItOffAndThereIsNoReplayOrRematch() {
        Player host = server.join(server.create("{'rules': 'durak', 'lobby': true}"));

        JsonNode match = host.post("leave", "").ok().get("match");

        assertThat(match.get("called_off").asBoolean()).isTrue();
        assertThat(match.get("stop_cause").asText()).isEqualTo("called_off");
        server.get("/matches/" + host.id() + "/replay").refused(409, "NotStarted");
        host.rematch("accept").refused(409, "NoRematch");
    }

    @Test
    void noTimerRunsWhereOnlyBotsWait(@TempDir Path data) {
        try (TestServer own = TestServer.start(data, usual -> usual.withTimeout(Duration.ofMillis(200)))) {
            Player kept = own.join(own.create("{'rules': 'pig', 'bots': {'2': 'random'}, 'lobby': true}"));
            Player usual = own.join(own.create("{'rules': 'pig', 'bots': {'2': 'random'}}"));

            own.outcome(usual.id());

            assertThat(status(kept)).isEqualTo("playing");
            assertThat(kept.state().get("seconds_left").isNull()).isTrue();
        }
    }

    @Test
    void aMatchWithoutTimersAndALobbyAreKeptForALimitedTime(@TempDir Path data) {
        try (TestServer own = TestServer.start(data, usual -> usual.withLimit(Limit.KEEP_SECONDS, 1))) {
            Player player = own.join(own.create("{'rules': 'pig', 'bots': {'2': 'random'}, 'clock': {}}"));
            String lobby = own.create("{'rules': 'pig', 'lobby': true}");

            own.outcome(player.id());
            own.outcome(lobby);

            assertThat(own.match(player.id()).get("stop_cause").asText()).isEqualTo("abandoned");
            assertThat(own.match(lobby).get("stop_cause").asText()).isEqualTo("nobody_came");
        }
    }

    @Test
    void aPlayerWhoDropsIsAwayWithTheTimeLeftAndThenBack() {
        Player host = server.join(server.create("{'rules': 'pig', 'lobby': true, 'clock': {'absence_seconds': 90}}"));
        try (Inbox inbox = host.watchFully()) {
            Player guest = server.join(host.id());
            guest.watch().close();

            JsonNode away = inbox.next(message -> !message.path("away").isEmpty());
            assertThat(away.at("/away/0/seconds_left").asDouble()).isBetween(30.0, 90.0);
            assertThat(guest.state().at("/match/move_seconds").isNull()).isTrue();
            assertThat(inbox.next("presence").get("away")).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"{'move_seconds': 0}", "{'absence_seconds': 9999999}", "{'moves': 10}", "60"})
    void aBadClockIsRefused(String clock) {
        assertThat(server.post("/matches", Client.json("{'rules': 'pig', 'clock': " + clock + "}"))
                        .refused(400, "BadRequest"))
                .contains("clock");
    }

    @Test
    void anExitHasItsTrueCause(@TempDir Path data) {
        try (TestServer own = TestServer.start(data, usual -> usual.withTimeout(Duration.ofMillis(300)))) {
            Map<String, String> ids = new HashMap<>();
            Map.of("resigned", "{}", "absent", "{'absence_seconds': 5}", "timeout", "{'move_seconds': 5}")
                    .forEach((exit, clock) -> {
                        Player first = own.join(own.create("{'rules': 'pig', 'clock': " + clock + "}"));
                        own.join(first.id());
                        if (exit.equals("resigned")) {
                            first.post("leave", "").ok();
                        }
                        own.outcome(first.id());
                        ids.put(exit, first.id());
                    });
            own.restart();

            ids.forEach((exit, id) ->
                    assertThat(own.match(id).at("/players/0/exit").asText()).isEqualTo(exit));
        }
    }
}
