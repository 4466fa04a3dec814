package dev.cellwar.server.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.server.fixtures.Gallery;
import dev.cellwar.server.fixtures.Player;
import dev.cellwar.server.fixtures.Reply;
import dev.cellwar.server.fixtures.TestServer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Games and units from plug-ins, through the routes. */
class GalleryRoutesTest {
    private static final String SIEGE =
            "{'rules': 'cellwar', 'options': {'units': '1:castle@0,0 1:artillery@4,4 1:infantry@5,5 2:infantry@6,4'}}";

    private static TestServer server;

    @BeforeAll
    static void start(@TempDir Path data) throws IOException {
        server = Gallery.serve(data);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void scoresAreInTheStateTheMatchAndTheFramesOfAStoredOrUploadedReplay() {
        String id = server.create("{'rules': 'goofspiel', 'options': {'cards': 3, 'descending': true}}");
        Player first = server.join(id);
        Player second = server.join(id);
        assertThat(first.state().at("/match/scores").isNull()).isTrue();
        for (int bid = 3; bid > 0; bid--) {
            first.play(first.state().get("moves").get(0)).ok();
            second.post("moves", "{\"move\": {\"type\": \"bid\", \"card\": " + bid + "}}")
                    .ok();
        }
        byte[] file = server.get("/matches/" + id + "/replay").response().body();

        assertThat(List.of(
                        first.state().get("match"),
                        server.get("/matches/" + id).ok(),
                        server.get("/matches/" + id + "/frames").ok().get("match"),
                        server.send("POST", "/replays/frames", file).ok().get("match")))
                .allSatisfy(match -> {
                    assertThat(match.get("scores")).map(JsonNode::asDouble).containsExactly(-1.0, 1.0);
                    assertThat(match.get("has_own_scores").asBoolean()).isTrue();
                });
    }

    @Test
    void aGameWithoutScoresOfItsOwnGivesTheWinnerOne() {
        String id = server.create("{'rules': 'tictactoe'}");
        Player first = server.join(id);
        server.join(id);

        JsonNode match = first.post("leave", "").ok().get("match");

        assertThat(match.get("scores")).map(JsonNode::asDouble).containsExactly(0.0, 1.0);
        assertThat(match.get("has_own_scores").asBoolean()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"tictactoe", "connect4", "kuhn", "leduc", "liarsdice", "goofspiel", "hearts", "hanabi"})
    void eachGameIsPlayedToItsEndAndItsFileIsShownInWords(String game) {
        String id = server.create("{'rules': '" + game + "'}");
        int seats = server.get("/matches/" + id).ok().get("seats").asInt();
        List<Player> players =
                Stream.generate(() -> server.join(id)).limit(seats).toList();
        Random random = new Random(1);
        for (boolean goesOn = true; goesOn; ) {
            goesOn = players.stream().allMatch(player -> player.playAny(random));
        }
        byte[] file = server.get("/matches/" + id + "/replay").response().body();

        JsonNode page = server.send("POST", "/replays/frames", file).ok();

        assertThat(page.at("/match/scores")).hasSize(seats);
        assertThat(page.get("frames"))
                .allSatisfy(frame -> assertThat(frame.get("text").asText()).isNotBlank());
        assertThat(page.get("frames").findValuesAsText("text"))
                .noneMatch(text -> text.matches("(?s).*([{\"]|\\w\\[).*"));
    }

    @Test
    void previewsCoverFarTargetsAndEachChoiceOnAVector() {
        String id = server.create(SIEGE);
        Player first = server.join(id);
        server.join(id);

        JsonNode shells =
                previews(first, "unit_id=" + unit(first, "Artillery").get("id")).ok();
        JsonNode choices = previews(first, "unit_id=" + unit(first, "Castle").get("id") + "&vector=2,0")
                .ok();

        assertThat(shells)
                .filteredOn(preview -> !preview.get("destroyed").isEmpty())
                .map(preview -> preview.get("ability").asText() + " " + preview.get("dx") + "," + preview.get("dy"))
                .containsExactly("shell 2,0");
        assertThat(choices)
                .map(preview -> preview.at("/changes/0/after/unit_type").asText())
                .containsExactly("Infantry", "Factory");
        assertThat(previews(first, "vector=east").refused(400, "BadRequest")).startsWith("vector: expected");
    }

    @Test
    void cellWarsOwnProtocolTakesAnOrdersMoveAsItStands() {
        String id = server.create(SIEGE);
        Player first = server.join(id);
        assertThat(game(first, "state", null).findValues("orders")).isNotEmpty().allMatch(JsonNode::isEmpty);
        server.join(id);

        JsonNode built = game(first, "action", move(first, "Castle", "make_factory"));
        JsonNode shelled = game(first, "action", move(first, "Artillery", "shell"));

        assertThat(built.get("my_units").findValuesAsText("unit_type")).contains("Factory");
        assertThat(shelled.get("winner").asInt()).isEqualTo(1);
    }

    @Test
    void aBattleHasPluginUnitsAndCommandsWhichTheRulesList() {
        JsonNode battle = battle("CREATE_MAP 5 5\nSPAWN_SUMMONER 1 0 0 5 1\nTEAM 1 7\nWAIT 2\nSPAWN_WARRIOR 9 4 4 3 1");
        byte[] file = Base64.getDecoder().decode(battle.get("replay").asText());

        JsonNode frames = server.send("POST", "/replays/frames", file).ok().get("frames");

        assertThat(frames.findValuesAsText("unit_type")).containsExactly("summoner", "swordsman", "swordsman");
        assertThat(server.get("/rules").text()).contains("WAIT rounds", "SPAWN_SUMMONER id x y hp count");
    }

    @Test
    void aHeldBackCommandThatFailsIsAnErrorOnItsLine() {
        JsonNode battle = battle("CREATE_MAP 5 5\nSPAWN_WARRIOR 1 0 0 5 1\nMARCH 1 1 1\nWAIT 3\nSPAWN_WALL 2 1 1 3");

        assertThat(battle.at("/error/line").asInt()).isEqualTo(5);
    }

    private static JsonNode battle(String scenario) {
        return server.send("POST", "/tactics/battles", scenario.getBytes(UTF_8)).ok();
    }

    private static Reply previews(Player player, String query) {
        return server.get("/matches/" + player.id() + "/previews?" + query, "X-Player-Token", player.token());
    }

    private static JsonNode game(Player player, String route, JsonNode body) {
        String path = "/game/" + player.id() + "/" + route;
        String[] token = {"X-Player-Token", player.token()};
        return (body == null ? server.get(path, token) : server.post(path, body.toString(), token)).ok();
    }

    private static JsonNode unit(Player player, String type) {
        return player.state()
                .at("/view/my_units")
                .valueStream()
                .filter(unit -> unit.get("unit_type").toString().contains(type))
                .findFirst()
                .orElseThrow();
    }

    private static JsonNode move(Player player, String type, String ability) {
        return unit(player, type)
                .get("orders")
                .valueStream()
                .filter(order -> order.get("ability").asText().equals(ability))
                .findFirst()
                .orElseThrow()
                .get("move");
    }
}
