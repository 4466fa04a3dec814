package dev.cellwar.server.host;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.server.fixtures.Inbox;
import dev.cellwar.server.fixtures.Player;
import dev.cellwar.server.fixtures.Postgres;
import dev.cellwar.server.fixtures.TestServer;
import dev.cellwar.server.fixtures.Wait;
import dev.cellwar.server.settings.Settings;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two servers on one PostgreSQL. */
class ClusterTest {
    @TempDir
    Path data;

    private String database;

    @BeforeEach
    void createDatabase() {
        database = Postgres.newDatabase();
    }

    private TestServer server(UnaryOperator<Settings> changes) {
        return TestServer.start(data, usual -> changes.apply(usual.withDatabase(database)));
    }

    @Test
    void aPlayerHearsOfEveryMoveOnTheOtherServerEvenAfterAnOutage() {
        try (TestServer one = server(usual -> usual);
                TestServer two = server(usual -> usual)) {
            Player first = one.join(one.create("{'rules': 'pig'}"));
            Player second = two.join(first.id());
            try (Inbox inbox = second.watch()) {
                inbox.next();
                first.play("{'type': 'hold'}").ok();
                assertThat(inbox.next().at("/state/acting/0").intValue()).isEqualTo(2);

                Postgres.setReachable(database, false);
                Postgres.setReachable(database, true);
                Wait.until(
                        "the database",
                        () -> second.via(one).play("{'type': 'hold'}").status() == 200);

                assertThat(inbox.next().at("/state/moves_made").intValue()).isOne();
                assertThat(inbox.all()).hasSize(3);
            }
        }
    }

    @Test
    void aSocketOnOneServerKeepsAPlayerPresentAndTheOtherTakesOverItsTimers() {
        Duration timeout = Duration.ofMillis(1_500);
        try (TestServer one = server(usual -> usual.withTimeout(timeout));
                TestServer two = server(usual -> usual.withTimeout(timeout))) {
            String id = one.post("/game/create", "").ok().get("game_id").textValue();
            try (Inbox first = one.join(id).watch();
                    Inbox second = two.join(id).watch()) {
                Wait.millis(2 * timeout.toMillis());
                assertThat(two.match(id).get("status").asText()).isEqualTo("playing");

                one.close();

                assertThat(first.closeStatus()).isEqualTo(1001);
                JsonNode end =
                        second.next(update -> !update.at("/state/match/outcome").isNull());
                assertThat(end.at("/state/match/outcome/winners/0").intValue()).isEqualTo(2);
            }
        }
    }

    @Test
    void aLobbyItsChatItsSpectatorsAndItsRematchSpanBothServers() {
        try (TestServer one = server(usual -> usual);
                TestServer two = server(usual -> usual)) {
            Player host = one.join(one.create("{'rules': 'pig', 'lobby': true, 'watchable': true}"));
            try (Inbox hosts = host.watchFully();
                    Inbox spectator = two.socket("/matches/" + host.id() + "/watch/ws")) {
                Player guest = two.join(host.id());
                try (Inbox guests = guest.watchFully()) {
                    guests.next(update -> update.at("/state/view").isObject());
                    host.say("hello").ok();
                    guests.next(message -> message.at("/lines/0/text").asText().equals("hello"));
                }
                hosts.next(message -> message.at("/away/0/player_id").asInt() == 2);
                host.post("leave", "").ok();
                spectator.next(update -> update.at("/state/match/outcome").isObject());
                host.rematch("accept").ok();
                String next = guest.rematch("accept").ok().get("rematch_id").asText();
                hosts.next(message -> message.path("match_id").asText().equals(next));
            }
        }
    }

    @Test
    void aBotStuckOnOneServerIsPlayedByTheOther() {
        Gated stuck = new Gated();
        Gated free = new Gated();
        free.gate.complete(Gated.Move.PASS);
        try (TestServer one = server(stuck::alone);
                TestServer two = server(free::alone)) {
            Player player = one.join(one.create("{'rules': 'gated', 'bots': {'1': 'slow'}}"));
            Wait.until("the search", () -> stuck.thinkers.get() == 1);

            one.close();

            Wait.until(
                    "the bot's move",
                    () -> !player.via(two).state().get("moves").isEmpty());
            stuck.gate.complete(Gated.Move.PASS);
            assertThat(player.via(two).state().at("/view/passes").intValue()).isOne();
        }
    }
}
