package dev.cellwar.server.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.server.fixtures.Armies;
import dev.cellwar.server.fixtures.Client;
import dev.cellwar.server.fixtures.Engine;
import dev.cellwar.server.fixtures.Faulty;
import dev.cellwar.server.fixtures.Inbox;
import dev.cellwar.server.fixtures.Log;
import dev.cellwar.server.fixtures.Operator;
import dev.cellwar.server.fixtures.Player;
import dev.cellwar.server.fixtures.Postgres;
import dev.cellwar.server.fixtures.Reply;
import dev.cellwar.server.fixtures.TestServer;
import dev.cellwar.server.fixtures.Wait;
import dev.cellwar.server.settings.Limit;
import dev.cellwar.server.settings.Settings;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A match whose rules or bot never return hurts no other, and its players do not lose. */
class StuckMatchesTest {
    private static final String FAULTY = "{'rules': 'faulty'}";
    private static final String HANG = "{'type': 'hang'}";
    private static final String PASS = "{'type': 'pass'}";
    private static final int SHORT_MILLIS = 1_000;
    private static final int NEVER = Integer.MAX_VALUE;

    private final Faulty rules = new Faulty();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Log log = new Log();

    @TempDir
    Path data;

    @AfterEach
    void letGo() {
        rules.close();
        threads.shutdown();
        log.close();
    }

    private TestServer start(UnaryOperator<Settings> changes) {
        return TestServer.start(
                data,
                usual -> changes.apply(rules.addTo(usual)
                        .withOperatorToken(Operator.TOKEN)
                        .withLimit(Limit.RULES_MILLIS, SHORT_MILLIS)));
    }

    private static Player begun(Client server, String body) {
        Player first = server.join(server.create(body));
        server.join(first.id());
        return first;
    }

    private static String hangingIn(String where) {
        return "{'rules': 'faulty', 'options': {'hang_in': '" + where + "'}}";
    }

    private CompletableFuture<Reply> later(Supplier<Reply> request) {
        return CompletableFuture.supplyAsync(request, threads);
    }

    private static void awaitSetAside(Client server, String id) {
        Wait.until("the refusal", () -> server.get("/matches/" + id).text().contains("SetAside"));
    }

    @ParameterizedTest
    @EnumSource
    void aMoveThatNeverReturnsSetsItsMatchAsideUntilItIsReleased(Engine engine) {
        try (TestServer server = start(engine::fresh)) {
            Player first = begun(server, FAULTY);
            try (Inbox socket = first.watch()) {
                first.play(HANG).refused(503, "SetAside");
                assertThat(socket.closeStatus()).isEqualTo(1013);
            }
            assertThat(server.metric("matches_set_aside")).isOne();
            assertThat(server.metric("threads_stuck")).isOne();
            assertThat(log.linesWith(first.id()))
                    .singleElement()
                    .asString()
                    .contains("set aside", "rule set faulty", "Faulty.hangIf");

            rules.close();
            Wait.until("the thread's return", () -> server.metric("threads_stuck") == 0);
            server.restart();

            first.play(PASS).refused(503, "SetAside");
            Operator operator = new Operator(server);
            assertThat(operator.list("?set_aside=true").at("/0/set_aside").asText())
                    .contains("faulty");
            operator.release(first.id()).ok();
            assertThat(first.play(PASS).ok().get("moves_made").asInt())
                    .as("the late move was not stored")
                    .isOne();
            assertThat(server.metric("matches_set_aside")).isZero();
        }
    }

    @Test
    void noTimerRunsWhileAMatchIsSetAside() {
        try (TestServer server = start(usual -> usual.withTimeout(Duration.ofSeconds(2)))) {
            Player first = begun(server, FAULTY);
            first.play(HANG).refused(503, "SetAside");
            server.outcome(begun(server, "{'rules': 'pig'}").id());

            new Operator(server).release(first.id()).ok();
            Wait.millis(3 * TimerRunner.TICK.toMillis());

            assertThat(server.match(first.id()).get("status").asText()).isEqualTo("playing");
            assertThat(server.outcome(first.id()).get("winners")).hasSize(1);
        }
    }

    @Test
    void requestsForAStuckMatchHoldNoThreadAndHaveADeadline() {
        try (TestServer server =
                start(usual -> usual.withLimit(Limit.RULES_MILLIS, NEVER).withLimit(Limit.WAIT_MILLIS, 3_000))) {
            Player first = begun(server, FAULTY);
            var move = later(() -> first.play(HANG));
            Wait.until("the hang", () -> rules.hanging.get() == 1);

            var polls = Stream.generate(() -> later(() -> server.get("/matches/" + first.id())))
                    .limit(120)
                    .toList();
            Wait.until("more than the threads", () -> server.metric("queue_length{queue=\"turns-at-a-match\"}") > 100);

            server.get("/health").ok();
            polls.forEach(
                    poll -> assertThat(poll.join().refused(503, "Unavailable")).contains("busy"));
            rules.close();
            move.join().ok();
        }
    }

    @Test
    void withTwentyStuckOthersMoveTimeOutAndGetTheirBotsMoves() {
        try (TestServer server = start(usual -> usual.withTimeout(Duration.ofSeconds(3)))) {
            var moves = Stream.generate(() -> server.create(FAULTY)).limit(20).toList().stream()
                    .map(id -> later(() -> {
                        Player first = server.join(id);
                        server.join(id);
                        return first.play(HANG);
                    }))
                    .toList();
            moves.forEach(move -> move.join().refused(503, "SetAside"));

            Player player = server.join(server.create("{'rules': 'pig', 'bots': {'1': 'random'}}"));
            Wait.until("the bot's move", () -> !player.state().get("moves").isEmpty());
            player.play("{'type': 'hold'}").ok();
            assertThat(server.outcome(player.id()).get("reason").asText()).contains("player 2");
            assertThat(server.post("/matches", Client.json(FAULTY)).refused(503, "Unavailable"))
                    .contains("keeps hanging");
            server.get("/health").ok();
            assertThat(rules.hangs).hasValue(20);
        }
    }

    @Test
    void atTheCapTheServerIsIllAndNoMoreThreadsAreLost() {
        try (TestServer server = start(usual -> usual.withLimit(Limit.STUCK_THREADS, 1))) {
            Player one = begun(server, FAULTY);
            Player two = begun(server, FAULTY);
            one.play(HANG).refused(503, "SetAside");

            assertThat(server.get("/health").refused(503, "Unavailable")).contains("stuck threads");
            assertThat(two.play(HANG).refused(503, "Unavailable")).contains("keeps hanging");
            begun(server, "{'rules': 'pig'}").play("{'type': 'hold'}").ok();

            rules.close();
            Wait.until("health", () -> server.get("/health").status() == 200);
            two.play(PASS).ok();
        }
    }

    @Test
    void anEndlessStepTakesOneThreadOfOneServerAndTheOperatorCanStopIt() {
        String database = Postgres.newDatabase();
        try (TestServer one = start(usual -> usual.withDatabase(database));
                TestServer two = start(usual -> usual.withDatabase(database))) {
            one.post("/matches", Client.json(hangingIn("step")));
            String id = new Operator(two).list("").at("/0/id").asText();
            two.outcome(two.create("{'rules': 'tactics'}"));
            awaitSetAside(two, id);
            one.restart();

            new Operator(two).stop(id).ok();

            assertThat(one.outcome(id).get("reason").asText()).isEqualTo("stopped by the operator");
            assertThat(rules.hangs).hasValue(1);
        }
    }

    @Test
    void aStepThatChecksIsCancelled() {
        try (TestServer server = start(usual -> usual)) {
            server.post("/matches", Client.json(hangingIn("loop")));
            Wait.until("the overrun", () -> server.metric("overruns_total") == 1);

            Wait.until("the thread's return", () -> server.metric("threads_stuck") == 0);
            assertThat(rules.hanging).hasValue(0);
            assertThat(new Operator(server)
                            .list("?set_aside=true")
                            .at("/0/over")
                            .asBoolean(true))
                    .isFalse();
        }
    }

    @Test
    void aSetUpOrAViewThatHangsIsGivenUpToo() {
        try (TestServer server = start(usual -> usual)) {
            var creation = later(() -> server.post("/matches", Client.json(hangingIn("start"))));

            begun(server, hangingIn("view")).play(PASS).refused(503, "SetAside");

            assertThat(creation.join().refused(422, "RulesFailed")).contains("too long");
        }
    }

    @Test
    void aRuleSetThatKeepsHangingGetsNoReplaysEither() {
        try (TestServer server = start(usual -> usual.withLimit(Limit.STUCK_THREADS_PER_RULE_SET, 1))) {
            Player leaver = begun(server, FAULTY);
            leaver.post("leave", "").ok();
            String path = "/matches/" + leaver.id();
            byte[] replay = server.get(path + "/replay").response().body();
            server.send("POST", "/replays/frames", replay).ok();

            begun(server, FAULTY).play(HANG).refused(503, "SetAside");

            server.get(path + "/frames").refused(503, "Unavailable");
            server.send("POST", "/replays/frames", replay).refused(503, "Unavailable");
        }
    }

    @Test
    void botsThatHangSetTheirMatchesAsideAndHoldUpNoOtherBot() {
        try (TestServer server = start(usual -> usual.withLimit(Limit.BOT_MILLIS, SHORT_MILLIS))) {
            List<String> stuck = Stream.generate(() -> server.create("{'rules': 'faulty', 'bots': {'1': 'stuck'}}"))
                    .limit(10)
                    .toList();
            stuck.forEach(server::join);

            Player player = server.join(server.create("{'rules': 'pig', 'bots': {'1': 'random'}}"));
            Wait.until("the bot's move", () -> !player.state().get("moves").isEmpty());

            stuck.forEach(id -> awaitSetAside(server, id));
            assertThat(log.linesWith(stuck.get(0))).singleElement().asString().contains("bot stuck of rule set faulty");
        }
    }

    @Test
    void longSearchesLetAQuickBotByAndEndWithTheirMatches() {
        try (TestServer server = start(usual -> usual.withLimit(Limit.RULES_MILLIS, NEVER)
                .withLimit(Limit.BOT_MILLIS, NEVER)
                .withLimit(Limit.BOT_BUDGET, 1_000_000))) {
            String search =
                    "{'rules': 'cellwar', 'bots': {'1': 'mcts:1000000'}, 'options': " + Armies.cellWar(2_500) + "}";
            List<Player> waiting = Stream.generate(() -> server.join(server.create(search)))
                    .limit(16)
                    .toList();

            Player dice = server.join(
                    server.create("{'rules': 'cubes', 'options': {'player_count': 2}, 'bots': {'1': 'basic'}}"));
            Wait.until(
                    "the dice bot's turn to end",
                    () -> !dice.state().get("moves").isEmpty());
            Wait.until("a search", StuckMatchesTest::isSearching);

            waiting.forEach(player -> new Operator(server).stop(player.id()).ok());
            Wait.until(
                    "the searches' end",
                    () -> server.get("/metrics")
                                    .text()
                                    .lines()
                                    .filter(line -> line.contains("-bots"))
                                    .allMatch(line -> line.endsWith(" 0.0"))
                            && !isSearching());
        }
    }

    private static boolean isSearching() {
        return Thread.getAllStackTraces().values().stream()
                .flatMap(Stream::of)
                .anyMatch(frame -> frame.getClassName().contains("TreeSearch"));
    }

    @Test
    void aServerErrorIsLoggedOnceWithItsMatch() {
        try (TestServer server = start(usual -> usual)) {
            Player first = begun(server, FAULTY);

            first.play("{'type': 'break_view'}").refused(500, "ServerError");

            assertThat(log.linesWith("ERROR")).singleElement().asString().contains(first.id());
        }
    }
}
