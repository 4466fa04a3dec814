package dev.cellwar.server.browser;

import static dev.cellwar.server.fixtures.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.cellwar.core.json.Json;
import dev.cellwar.presentation.TacticsBattle;
import dev.cellwar.server.fixtures.Player;
import dev.cellwar.server.fixtures.Programs;
import dev.cellwar.server.fixtures.Reply;
import dev.cellwar.server.fixtures.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BrowserRoutesTest {
    private static TestServer server;

    @BeforeAll
    static void start(@TempDir Path data) {
        server = TestServer.start(data);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void everyFileOfTheClientIsServedAsItIs() throws IOException {
        Path web = Programs.ROOT.resolve("examples/server/src/main/resources/web");
        try (Stream<Path> files = Files.walk(web)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String path = "/" + web.relativize(file).toString().replace('\\', '/');
                assertThat(server.get(path).response().body()).as(path).isEqualTo(Files.readAllBytes(file));
            }
        }
    }

    @Test
    void thePageCarriesOnePolicyInItsHeaderAndItself() {
        for (String path : List.of("/", "/replay/any-match")) {
            Reply page = server.get(path);
            assertThat(page.header("Content-Type")).startsWith("text/html");
            assertThat(page.header("Content-Security-Policy")).startsWith(ClientFiles.POLICY + ";");
            assertThat(page.text()).contains("content=\"" + ClientFiles.POLICY + "\"");
        }
    }

    @Test
    void anUnchangedFileIsNotSentAgain() {
        String tag = server.get("/shell/main.js").header("ETag");

        assertThat(server.get("/shell/main.js", "If-None-Match", tag).status()).isEqualTo(304);
        assertThat(server.get("/shell/home.js", "If-None-Match", tag).status()).isEqualTo(200);
    }

    @Test
    void nothingButTheClientsFilesIsServed() {
        for (String path : List.of("/ui/none.js", "/games/durak", "/ui/../../openapi.json", "/ui/%2e%2e/index.html")) {
            assertThat(server.get(path).status()).as(path).isBetween(400, 404);
        }
    }

    @Test
    void previewsAreOfTheMoversOwnUnitsAlone() {
        String id = server.create("{'rules': 'cellwar', 'options': {'units': '1:infantry@0,0 2:fortification1@1,0'}}");
        Player first = server.join(id);
        Player second = server.join(id);

        assertThat(described("get", "/matches/{id}/previews", ask(first, "previews?unit_id=1")))
                .hasSize(4)
                .contains(Json.parse(json("{'dx': 1, 'dy': 0, 'destroyed': [1], 'broken': [2], 'blocked': []}")));
        assertThat(List.of(
                        ask(first, "previews?unit_id=2"),
                        ask(first, "previews?unit_id=9"),
                        ask(second, "previews?unit_id=2")))
                .allMatch(reply -> reply.text().equals("[]"));
        server.get("/matches/" + id + "/previews?unit_id=1").refused(401, "BadToken");
        assertThat(ask(first, "previews?unit_id=-1").refused(400, "BadRequest")).startsWith("unit_id: expected");
        assertThat(ask(first, "hint").refused(400, "BadRequest")).isEqualTo("only Dice Thousand has hints");
    }

    @Test
    void aHintIsTheOptimalMoveForTheMover() {
        String id = server.create("{'rules': 'cubes', 'options': {'totals': [985], 'dice': [1, 2, 3, 5, 6]}}");
        Player first = server.join(id);
        Player second = server.join(id);

        assertThat(described("get", "/matches/{id}/hint", ask(first, "hint")))
                .hasToString(json("{'move':{'type':'bank','hold':[1,5]}}"));
        ask(second, "hint").refused(409, "NotYourTurn");
        ask(first, "previews").refused(400, "BadRequest");
    }

    @Test
    void framesOpenOnlyAfterTheEndAndAreTheSameFromTheFile() {
        String id = server.create("{'rules': 'cellwar'}");
        Player first = server.join(id);
        server.join(id);
        first.play("{'type': 'action', 'unit_id': 1, 'dx': 1, 'dy': 0}").ok();
        ask(first, "frames").refused(409, "NotOver");
        first.post("leave", "").ok();

        JsonNode page = described("get", "/matches/{id}/frames", ask(first, "frames"));
        assertThat(page.get("frames"))
                .extracting(frame -> frame.get("kind").textValue())
                .containsExactly("start", "move", "left_and_rollback");
        assertThat(page.at("/frames/1/move_label").textValue()).isEqualTo("unit 1 acts 1,0");
        assertThat(page.at("/frames/1/text").textValue()).contains("1I", "2I");
        assertThat(ask(first, "frames?boards=durak,cellwar")
                        .ok()
                        .at("/frames/1/text")
                        .isNull())
                .isTrue();
        assertThat(ask(first, "frames?from=3").refused(400, "BadRequest")).endsWith("frames 0 to 2");

        byte[] file = ask(first, "replay").response().body();
        assertThat(described("post", "/replays/frames", server.send("POST", "/replays/frames", file)))
                .isEqualTo(page);
    }

    @Test
    void anUploadMayLeaveOptionsOutAsTheOriginalFormatDoes() {
        String file = json("""
                {'version': 1, 'match_id': 'm', 'started_at': 0, 'ended_at': 0, 'winner': 0, 'events': [],
                 'players': [[1, 'Ann', false], [2, 'Bob', false]], 'config': [6, 7, 2]}""");

        assertThat(server.post("/replays/frames", file)
                        .ok()
                        .at("/match/options/height")
                        .intValue())
                .isEqualTo(7);
    }

    @Test
    void aBattleRepeatsWithItsSeedAndStopsAtTheLimit() {
        String endless = "CREATE_MAP 100000 1\nSPAWN_SWORDSMAN 1 0 0 5 1\nMARCH 1 99999 0";
        JsonNode battle = described("post", "/tactics/battles", server.post("/tactics/battles?seed=7", endless));
        assertThat(server.post("/tactics/battles?seed=7", endless).ok()).isEqualTo(battle);

        byte[] file = Base64.getDecoder().decode(battle.get("replay").textValue());
        JsonNode match = server.send("POST", "/replays/frames", file).ok().get("match");
        assertThat(match.at("/outcome/kind").textValue()).isEqualTo("unfinished");
        assertThat(match.get("times")).hasSize(TacticsBattle.MAX_ROUNDS + 1);
    }

    @Test
    void aMistakeInAScenarioComesWithItsLine() {
        JsonNode battle =
                described("post", "/tactics/battles", server.post("/tactics/battles", "CREATE_MAP 5 5\n\nFLY 1"));

        assertThat(battle.at("/error/line").intValue()).isEqualTo(3);
        assertThat(battle.get("replay").isNull()).isTrue();
    }

    @Test
    void bodiesUpToTheirLimitsAreRead() {
        server.send("POST", "/replays/frames", new byte[BrowserRoutes.MAX_REPLAY_BYTES])
                .refused(400, "BadRequest");
        server.post("/tactics/battles", " ".repeat(BrowserRoutes.MAX_SCENARIO_BYTES))
                .ok();
        server.post("/tactics/battles", " ".repeat(BrowserRoutes.MAX_SCENARIO_BYTES + 1))
                .refused(413, "TooLarge");
    }

    private static Reply ask(Player player, String route) {
        return server.get("/matches/" + player.id() + "/" + route, "X-Player-Token", player.token());
    }

    /** Returns a reply's JSON, once it is found to fit the route's schema in the OpenAPI document. */
    private static JsonNode described(String method, String route, Reply reply) {
        JsonNode document = server.get("/openapi.json").ok();
        ObjectNode schema = document.get("paths")
                .get(route)
                .at("/" + method + "/responses/200/content/application~1json/schema")
                .deepCopy();
        schema.set("components", document.get("components"));
        assertThat(SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                        .getSchema(schema)
                        .validate(reply.ok()))
                .isEmpty();
        return reply.json();
    }
}
