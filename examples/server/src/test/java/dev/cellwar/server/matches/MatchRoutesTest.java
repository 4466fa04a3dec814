package dev.cellwar.server.matches;

import static dev.cellwar.server.fixtures.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.Registry;
import dev.cellwar.core.replay.Player;
import dev.cellwar.core.replay.Replay;
import dev.cellwar.server.fixtures.Engine;
import dev.cellwar.server.fixtures.Inbox;
import dev.cellwar.server.fixtures.Reply;
import dev.cellwar.server.fixtures.TestServer;
import dev.cellwar.server.fixtures.Wait;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MatchRoutesTest {
    private static final String PIG = "{'rules': 'pig'}";
    private static final String HOLD = "{'type': 'hold'}";

    @TempDir
    static Path data;

    static TestServer server;

    @BeforeAll
    static void start() {
        server = TestServer.start(data);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void theCatalogueListsPlugInsWithTheirOptionsAndBots() {
        JsonNode rules = server.get("/rules").ok();

        assertThat(rules.findValuesAsText("id")).contains("durak", "pig");
        assertThat(rules.findValuesAsText("key")).contains("throw_in_after_take");
        assertThat(rules.findValuesAsText("name")).contains("random", "mcts", "basic");
    }

    @ParameterizedTest
    @EnumSource
    void aMatchAgainstABotSurvivesARestartAndLeavesAReplay(Engine engine, @TempDir Path folder) throws Exception {
        try (TestServer own = TestServer.start(folder, engine::fresh)) {
            String id = own.create("{'rules': 'durak', 'bots': {'2': 'basic'}}");
            var player = own.join(id);
            Random random = new Random(1);
            Wait.until(
                    "a move",
                    () -> player.playAny(random)
                            && player.state().get("moves_made").intValue() > 0);
            own.get("/matches/" + id + "/replay").refused(409, "NotOver");

            own.restart();
            Wait.until("the end", () -> !player.playAny(random));

            Reply download = own.get("/matches/" + id + "/replay");
            assertThat(download.header("Content-Disposition")).contains(id + ".cwreplay");
            Replay<?, ?> replay = Replay.read(download.response().body(), Registry.ruleSets());
            assertThat(replay.outcome()).isPresent();
            assertThat(replay.players()).extracting(Player::name).containsExactly("Anonymous", "basic");
            Path saved = folder.resolve("replays").resolve(id + ".cwreplay");
            Wait.until("the saved replay", () -> Files.exists(saved));
            assertThat(saved).hasBinaryContent(download.response().body());
        }
    }

    @Test
    void nobodySeesAHandOrMovesUntilEverySeatIsTaken() {
        var first = server.join(server.create("{'rules': 'durak'}"));

        assertThat(first.state().at("/match/status").asText()).isEqualTo("waiting");
        assertThat(first.state().get("view").isNull()).isTrue();
        assertThat(first.state().get("moves")).isEmpty();
        first.play("{'type': 'take'}").refused(409, "NotStarted");

        server.join(first.id());
        assertThat(first.state().at("/match/status").asText()).isEqualTo("playing");
        server.post("/matches/" + first.id() + "/join", "").refused(409, "MatchFull");
    }

    @Test
    void aPlayerChoosesANameAndASeat() {
        String id = server.create(PIG);
        server.post("/matches/" + id + "/join", json("{'name': ' Аня <b> ', 'player_id': 2}"))
                .ok();
        server.post("/matches/" + id + "/join", json("{'player_id': 2}")).refused(409, "MatchFull");
        server.post("/matches/" + id + "/join", json("{'is_ai': true}")).ok();

        assertThat(server.match(id).get("players").findValuesAsText("name")).containsExactly("Bot", "Аня <b>");
    }

    @Test
    void changedOptionsAreShownToWhoeverMayJoin() {
        String id = server.create("{'rules': 'durak', 'options': {'throw_in_after_take': false}}");

        assertThat(server.match(id).get("changed_options").toString()).isEqualTo(json("['throw_in_after_take']"));
    }

    @Test
    void aRepeatedKeyIsAppliedOnceEvenAfterTheTurnHasPassed() {
        var first = server.join(server.create(PIG));
        var second = server.join(first.id());

        first.play(HOLD, "Idempotency-Key", "k").ok();
        assertThat(first.play(HOLD, "Idempotency-Key", "k")
                        .ok()
                        .get("moves_made")
                        .intValue())
                .isOne();
        first.play("{'type': 'roll'}", "Idempotency-Key", "k").refused(422, "KeyReused");
        assertThat(second.play(HOLD, "Idempotency-Key", "k")
                        .ok()
                        .get("moves_made")
                        .intValue())
                .as("keys belong to a seat")
                .isOne();
    }

    @Test
    void aMoveMadeFromAnOldStateCanAskToBeRefused() {
        var first = server.join(server.create(PIG));
        var second = server.join(first.id());
        first.play(HOLD).ok();
        second.play(HOLD).ok();

        first.post("moves", json("{'move': " + HOLD + ", 'moves_made': 0}")).refused(409, "StaleMove");
        first.post("moves", json("{'move': " + HOLD + ", 'moves_made': 1}")).ok();
    }

    @Test
    void aSocketStartsWithTheStateAndFollowsTheMatch() {
        var first = server.join(server.create(PIG));
        try (Inbox inbox = first.watch()) {
            assertThat(inbox.next().at("/state/match/status").asText()).isEqualTo("waiting");

            var second = server.join(first.id());
            assertThat(inbox.next().at("/notices/0/type").asText()).isEqualTo("joined");
            first.play(HOLD).ok();
            assertThat(inbox.next().at("/state/acting/0").intValue()).isEqualTo(2);
            second.post("leave", "").ok();

            JsonNode last = inbox.next();
            assertThat(last.at("/notices/0/departure").asText()).isEqualTo("left");
            assertThat(last.at("/state/match/outcome/winners/0").intValue()).isOne();
        }
    }

    @Test
    void leavingBeforeTheStartCallsTheMatchOff() {
        var first = server.join(server.create(PIG));

        assertThat(first.post("leave", "").ok().at("/match/outcome/kind").asText())
                .isEqualTo("unfinished");
        server.post("/matches/" + first.id() + "/join", "").refused(409, "GameOver");
    }

    @Test
    void textIsAddedOnRequest() {
        var first = server.join(server.create("{'rules': 'cubes', 'options': {'player_count': 1}}"));
        JsonNode state = server.get("/matches/" + first.id() + "/view?text=true", "X-Player-Token", first.token())
                .ok();

        assertThat(state.get("text").textValue()).isNotBlank();
        assertThat(state.get("move_labels")).hasSameSizeAs(state.get("moves")).isNotEmpty();
        assertThat(first.state().get("text").isNull()).isTrue();
    }

    @Test
    void everyRouteAlsoAnswersUnderTheProxysPrefixes() {
        var first = server.join(server.create(PIG));

        assertThat(server.get("/api/matches/" + first.id() + "/").ok()).isEqualTo(server.match(first.id()));
        try (Inbox inbox = server.socket("/ws/matches/" + first.id() + "/ws?token=" + first.token())) {
            assertThat(inbox.next().get("state")).isEqualTo(first.state());
        }
    }
}
