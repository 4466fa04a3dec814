package dev.cellwar.server.seabattle;

import static dev.cellwar.server.seabattle.Duel.entry;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.json.Json;
import dev.cellwar.server.fixtures.TestServer;
import dev.cellwar.server.fixtures.Wait;
import dev.cellwar.server.seabattle.SocketIoClient.Transport;
import dev.cellwar.server.settings.Limit;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BadPacketsTest extends WithServer {
    private static final String POLL = "/socket.io/?EIO=4&transport=polling";

    @ParameterizedTest
    @EnumSource(names = {"POLLING", "WEBSOCKET"})
    void malformedAndOversizedPacketsChangeNoMatch(Transport transport) {
        Duel game = Duel.queue(client(transport), client(transport));
        SocketIoClient rude = game.first();

        for (String text : List.of(
                "2",
                "2[",
                "2[7]",
                "2{}",
                "9",
                "2/other,[\"leave\"]",
                "5999999999-[\"set-step\"]",
                "2" + "[".repeat(9_000))) {
            rude.write(text);
            rude.error("BAD_REQUEST");
        }
        rude.refused("NOT_FOUND", "no-such-event", Map.of());
        rude.emit("chat", Map.of("text", "x".repeat(70_000)));
        assertThat(rude.next("(disconnect)").textValue()).startsWith("transport");
        rude.reconnect(server.uri());

        assertThat(rude.next("get-step").get("act").booleanValue()).isFalse();
        game.second().hearsNothingMore();
        game.shot(rude, 0, 3);
    }

    @Test
    void aBadRequestIsNeverAServerError() {
        for (String query : List.of(
                "",
                "?EIO=3&transport=polling",
                "?EIO=4",
                "?EIO=4&EIO=4",
                "?=",
                "?EIO=4&transport=websocket",
                "?EIO=4&transport=polling&sid=unknown")) {
            assertThat(server.get("/socket.io/" + query).status()).as(query).isEqualTo(400);
        }
        String handshake = server.get(POLL + "&j=1").text();
        String session =
                POLL + "&sid=" + Json.parse(handshake.substring(1)).get("sid").textValue();

        assertThat(server.send("PUT", session, new byte[0]).status()).isEqualTo(400);
        for (String body : List.of("", "x", "b!", "9", "4\u001e\u001e4")) {
            assertThat(server.post(session, body).status()).as(body).isLessThan(500);
        }
        server.post(session, "4".repeat(70_000)).refused(413, "TooLarge");
    }

    @Test
    void aSecretThatTheServerCouldNotHaveGivenIsRefused() {
        for (String key : List.of("pid", "profile")) {
            SocketIoClient guesser =
                    new SocketIoClient(server.uri(), Transport.WEBSOCKET, Map.of("auth", Map.of(key, "1234")));

            assertThat(guesser.next("(refused)").textValue()).startsWith(key + ": expected");
        }
    }

    @Test
    void originsAndLimitsApply(@TempDir Path data) {
        try (TestServer strict = TestServer.start(
                data,
                usual -> usual.withOrigins(List.of("https://games.example.org"))
                        .withLimit(Limit.MATCHES_PER_MINUTE, 1))) {
            for (Transport transport : Transport.values()) {
                new SocketIoClient(strict.uri(), transport, Map.of("origin", "https://other.example.org"))
                        .next("(refused)");
                new SocketIoClient(strict.uri(), transport, Map.of("origin", "https://games.example.org")).connected();
            }
            SocketIoClient ann = SocketIoClient.modern(strict.uri());
            ann.ok("new-game", entry("Ann", Fleets.NORTH));
            ann.ok("auto-place", Map.of("options", Map.of("width", 12)));

            ann.refused("TOO_MANY_REQUESTS", "new-game", entry("Ann", Fleets.NORTH));
            ann.refused("TOO_MANY_REQUESTS", "auto-place", Map.of("options", Map.of("width", 12)));
        }
    }

    @Test
    void aClientThatNeverReadsIsDropped() {
        String session = POLL + "&sid="
                + Json.parse(server.get(POLL).text().substring(1)).get("sid").textValue();
        double before = server.metric("seabattle_online");
        server.post(session, "40");
        Wait.until("the session", () -> server.metric("seabattle_online") > before);

        Wait.until("the drop", () -> {
            server.post(session, "421[\"auto-place\"]\u001e".repeat(500));
            return server.metric("seabattle_online") <= before;
        });
    }
}
