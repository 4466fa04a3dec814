package dev.cellwar.server.web;

import static dev.cellwar.server.fixtures.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.server.fixtures.Inbox;
import dev.cellwar.server.fixtures.Player;
import dev.cellwar.server.fixtures.TestServer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each of these gets a 4xx in JSON, and leaves the match as it was. */
class BadRequestsTest {
    private static final String MOVE = "{'type': 'action', 'unit_id': 1, 'dx': 0, 'dy': 1}";

    static TestServer server;
    static Player first;
    static Player second;
    static JsonNode view;

    @BeforeAll
    static void start(@TempDir Path data) {
        server = TestServer.start(data, usual -> usual.withOrigins(List.of("https://Games.example.org:443/")));
        first = server.join(server.create("{'rules': 'cellwar'}"));
        second = server.join(first.id());
        view = first.state().get("view");
    }

    @AfterEach
    void theMatchIsUnchanged() {
        assertThat(first.state().get("view")).isEqualTo(view);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void missingWrongAndStrangersTokens() {
        String strangers = server.join(server.create("{'rules': 'cellwar'}")).token();
        for (String folder : List.of("/matches/", "/game/")) {
            String match = folder + first.id();
            String route = match + (folder.equals("/game/") ? "/end_turn" : "/leave");
            server.post(route, "").refused(401, "BadToken");
            assertThat(Inbox.handshake(server, match + "/ws")).isEqualTo(401);
            for (String token : List.of("", "x", strangers)) {
                server.post(route, "", "X-Player-Token", token).refused(401, "BadToken");
                assertThat(Inbox.handshake(server, match + "/ws?token=" + token))
                        .isEqualTo(401);
            }
        }
    }

    @Test
    void movesOutOfTurnAndOutOfShape() {
        second.play(MOVE).refused(409, "NotYourTurn");
        assertThat(first.play("{'type': 'fly'}").refused(400, "BadRequest")).contains("move", "end_turn");
        first.play("null").refused(400, "BadRequest");
        first.play(MOVE, "Idempotency-Key", "k".repeat(201)).refused(400, "BadRequest");
        assertThat(first.play("[".repeat(40) + "]".repeat(40)).refused(400, "BadRequest"))
                .contains("nested");
        assertThat(first.post("moves", " ".repeat(70_000)).refused(413, "TooLarge"))
                .contains("65536");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "{'rules': 'chess'} | choose from cellwar",
                "{'rules': 'cellwar', 'options': {'width': 256}} | at most 64",
                "{'rules': 'cellwar', 'options': [256, 256]} | expected an object",
                "{'rules': 'cellwar', 'options': {'width': 3}} | from 4",
                "{'rules': 'pig', 'options': {'target': 5}} | unknown key",
                "{'rules': 'pig', 'bots': {'2': 'mcts:1000000'}} | at most 2000",
                "{'rules': 'pig', 'bots': {'2': 'mcts:-1'}} | from 1",
                "{'rules': 'pig', 'bots': {'2': 'exec:true'}} | unknown bot",
                "{'rules': 'pig', 'bots': {'3': 'random'}} | no player 3",
                "{'rules': 'pig', 'bots': {'1': 'random', '2': 'random'}} | at least one seat",
                "{'rules': 'pig', 'bots': ['random']} | by seat number",
                "{'rules': 'pig' | line 1"
            })
    void matchesThatCannotBeHosted(String body, String cause) {
        assertThat(server.post("/matches", json(body)).refused(400, "BadRequest"))
                .contains(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a\\nb", "a\\u0000", "\\ud800", "a\\u202e", "12345678901234567890123456789012345678901"})
    void namesThatAreTooLongOrNotText(String name) {
        String id = server.create("{'rules': 'pig'}");

        server.post("/matches/" + id + "/join", "{\"name\": \"" + name + "\"}").refused(400, "BadRequest");
        assertThat(server.match(id).get("players")).isEmpty();
    }

    @Test
    void unknownMatchesRoutesAndMethods() {
        server.get("/matches/" + "0".repeat(20)).refused(404, "NotFound");
        server.get("/game/nope/state").refused(404, "NotFound");
        server.post("/api/no/such/route", "").refused(404, "NotFound");
        server.send("DELETE", "/matches/" + first.id(), new byte[0]).refused(405, "MethodNotAllowed");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "GET /matches/%00 HTTP/1.1\r\nHost: x\r\n\r\n",
                "GET /matches/%zz HTTP/1.1\r\nHost: x\r\n\r\n",
                "GET /api/../../rules HTTP/1.1\r\nHost: x\r\n\r\n",
                "GET /rules HTTP/7.7\r\nHost: x\r\n\r\n",
                "BREW /rules HTTP/1.1\r\nHost: x\r\n\r\n",
                "POST /matches HTTP/1.1\r\nHost: x\r\nContent-Length: 99999999999\r\n\r\n",
                "POST /matches HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{",
                "POST /matches HTTP/1.1\r\nHost: x\r\nContent-Length: 1\r\n\r\n\u00ff",
                "POST /matches HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n",
                "POST /matches HTTP/1.1\r\nHost: x\r\nContent-Type: a/b; charset=?\r\nContent-Length: 1\r\n\r\n1",
                "\u0016\u0003\u0001 hello\r\n\r\n"
            })
    void requestsThatAreHardlyHttp(String request) throws IOException {
        assertThat(RawConnection.exchange(server, request))
                .startsWith("HTTP/1.1 4")
                .contains("{\"error\":");
    }

    @Test
    void aCharsetThatCannotBeUsed() {
        String view = "/matches/" + first.id() + "/view?text=true";
        for (String charset : List.of("charset", "charset=", "charset=nope", "charset=\"utf-8", "charsets")) {
            server.get(view, "X-Player-Token", first.token(), "Content-Type", "a/b; " + charset)
                    .refused(400, "BadRequest");
        }
        server.get(view, "X-Player-Token", first.token(), "Content-Type", "a/b;Charset=\"UTF-8\"")
                .ok();
    }

    @Test
    void anOversizedBodyInChunks() throws IOException {
        String request = "POST /matches HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n10001\r\n";

        assertThat(RawConnection.exchange(server, request + " ".repeat(0x10001)))
                .startsWith("HTTP/1.1 413");
    }

    @Test
    void aClientThatIsStillSendingGetsItsRefusalAndCanGoOn() {
        for (int i = 0; i < 10; i++) {
            assertThat(first.post("moves", " ".repeat(3_000_000)).refused(413, "TooLarge"))
                    .contains("65536");
        }
    }

    @Test
    void anOversizedMessageClosesItsSocket() {
        try (Inbox inbox = first.watch()) {
            inbox.send("x".repeat(65_537));

            assertThat(inbox.closeStatus()).isIn(1009, 1006);
        }
    }

    @Test
    void onlyListedOriginsAndTheServersOwnAddressAreAllowed() throws IOException {
        String listed = "https://games.example.org";
        String socket = "/matches/" + first.id() + "/ws?token=" + first.token();

        first.play(MOVE, "Origin", "https://other.example").refused(403, "OriginNotAllowed");
        first.play(MOVE, "Origin", "null").refused(403, "OriginNotAllowed");
        assertThat(Inbox.handshake(server, socket, "Origin", "https://other.example"))
                .isEqualTo(403);
        assertThat(RawConnection.exchange(
                        server, "GET /rules HTTP/1.1\r\nHost: a.example\r\nOrigin: http://a.example\r\n\r\n"))
                .as("a stranger's name that points here")
                .startsWith("HTTP/1.1 403");

        assertThat(Inbox.handshake(server, socket, "Origin", server.uri().toString()))
                .isEqualTo(101);
        var preflight = server.send("OPTIONS", "/matches", new byte[0], "Origin", listed);
        assertThat(preflight.header("Access-Control-Allow-Origin")).isEqualTo(listed);
        assertThat(preflight.header("Access-Control-Allow-Headers")).contains("X-Player-Token");
    }

    @Test
    void aListedPageMayAskFirstAndReadRepliesAndRefusals() {
        String listed = "https://games.example.org";
        String asks = "Access-Control-Request-Method";
        var preflight = server.send("OPTIONS", "/api/matches", new byte[0], "Origin", listed, asks, "POST");

        assertThat(preflight.status()).isEqualTo(204);
        assertThat(preflight.header("Access-Control-Max-Age")).isEqualTo("600");
        assertThat(preflight.header("Access-Control-Allow-Headers"))
                .contains("Content-Type", "X-Player-Token", "Idempotency-Key");
        for (var reply : List.of(
                preflight,
                server.get("/rules", "Origin", listed),
                server.get("/no/such/route", "Origin", listed),
                server.post("/matches", " ".repeat(70_000), "Origin", listed))) {
            assertThat(reply.header("Access-Control-Allow-Origin")).isEqualTo(listed);
            assertThat(reply.header("Access-Control-Allow-Credentials")).isEqualTo("true");
            assertThat(reply.response().headers().allValues("Vary")).contains("Origin");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"https://games-example.org", "http://localhost:1", "x https://games.example.org"})
    void anyOtherPageIsRefusedAndCannotReadTheRefusal(String origin) {
        var preflight = server.send(
                "OPTIONS", "/matches", new byte[0], "Origin", origin, "Access-Control-Request-Method", "POST");

        preflight.refused(403, "OriginNotAllowed");
        assertThat(preflight.response().headers().firstValue("Access-Control-Allow-Origin"))
                .isEmpty();
    }

    @Test
    void aBodyIsUtf8WithOrWithoutAByteOrderMark() {
        String join = "/matches/" + server.create("\uFEFF{'rules': 'pig'}\r\n") + "/join";

        assertThat(server.send("POST", join, new byte[] {'"', (byte) 0xFF, '"'}).refused(400, "BadRequest"))
                .isEqualTo("the body is not UTF-8");
        server.post(join, "\uFEFF").ok();
    }
}
