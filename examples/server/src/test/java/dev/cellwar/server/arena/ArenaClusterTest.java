package dev.cellwar.server.arena;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.server.fixtures.Client;
import dev.cellwar.server.fixtures.Postgres;
import dev.cellwar.server.fixtures.Reply;
import dev.cellwar.server.fixtures.TestServer;
import dev.cellwar.server.fixtures.Wait;
import dev.cellwar.server.load.ServerProcess;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Several servers on one PostgreSQL. */
class ArenaClusterTest {
    @TempDir
    static Path data;

    static String database;
    static List<TestServer> servers = List.of();

    @BeforeAll
    static void start() {
        database = Postgres.newDatabase();
        servers = Stream.generate(() -> TestServer.start(
                        data, usual -> SeriesTest.shortGames(usual).withDatabase(database)))
                .limit(2)
                .toList();
    }

    @AfterAll
    static void stop() {
        servers.forEach(TestServer::close);
    }

    private static Client server(int index) {
        return servers.get(index % 2);
    }

    private static <T> List<T> race(int runners, IntFunction<T> run) {
        CountDownLatch ready = new CountDownLatch(runners);
        CompletableFuture<Boolean> go = new CompletableFuture<>();
        List<CompletableFuture<T>> running = IntStream.range(0, runners)
                .mapToObj(index -> CompletableFuture.supplyAsync(
                        () -> {
                            ready.countDown();
                            if (ready.getCount() == 0) {
                                go.complete(true);
                            }
                            go.join();
                            return run.apply(index);
                        },
                        task -> new Thread(task).start()))
                .toList();
        return running.stream().map(CompletableFuture::join).toList();
    }

    @Test
    void ofRacingFirstLoginsOnePasswordWinsAndAllItsTokensWork() {
        for (int round = 0; round < 5; round++) {
            String login = "contested" + round;
            List<Reply> rivals = race(4, index -> ArenaPlayer.logIn(server(index), login, "password" + index));
            assertThat(rivals).extracting(Reply::status).containsExactlyInAnyOrder(200, 401, 401, 401);

            String shared = "shared" + round;
            for (ArenaPlayer twin : race(4, index -> ArenaPlayer.enter(server(index), shared))) {
                server(round)
                        .get("/game/play/none/get_state?token=" + twin.token())
                        .refused(404, "NotFound");
            }
        }
    }

    @Test
    void racingPollsGiveEachPlayerOneSeries() {
        List<ArenaPlayer> players = IntStream.range(0, 12)
                .mapToObj(index -> ArenaPlayer.enter(server(index), "racer" + index))
                .toList();

        // Each player polls both servers at once.
        List<String> games =
                race(24, index -> players.get(index / 2).via(server(index)).game());

        assertThat(games).allMatch(game -> Collections.frequency(games, game) == 4);
        assertThat(players)
                .allMatch(player -> player.profile().get("recent_series").size() == 1);
    }

    @Test
    void aMoveSentToBothServersIsMadeOnceAndEndsAGameOnce() {
        Duel duel = Duel.begin(ArenaPlayer.enter(server(0), "ann"), ArenaPlayer.enter(server(1), "bob"));
        List<String> games = new ArrayList<>();
        while (games.size() < Series.GAMES) {
            String game = duel.first().game();
            games.add(game);
            for (int move = 0; move < 2; move++) {
                ArenaPlayer mover = duel.mover(game);
                mover.act(game, "action=%00&card=%00%FF");
                String action = Duel.plainMove(mover.state(game));
                assertThat(race(2, index -> mover.via(server(index)).act(game, action)))
                        .extracting(reply -> reply.get("action_accepted").booleanValue())
                        .containsExactlyInAnyOrder(true, false);
            }
        }

        JsonNode profile = duel.second().profile();
        assertThat(profile.at("/recent_series/0/games").findValuesAsText("id")).isEqualTo(games);
        assertThat(profile.at("/totals/games/lost").intValue()).isEqualTo(10);
        assertThat(profile.at("/totals/series/lost").intValue()).isOne();
        assertThat(duel.first().log(games.get(0)).at("/actions/0/action").textValue())
                .isEqualTo("?");
        assertThat(server(0).get("/arena/leaderboard").ok().findValuesAsText("login"))
                .contains("ann", "bob");
    }

    @Test
    void aServerKilledBetweenTwoGamesNeitherStallsTheSeriesNorDoublesAGame() throws IOException, SQLException {
        Duel duel = Duel.begin(server(0), "carl", "dora");
        String game = duel.first().game();
        JsonNode acknowledged;
        try (Connection obstacle = DriverManager.getConnection(database);
                Statement statement = obstacle.createStatement();
                ServerProcess doomed =
                        new ServerProcess(data, Optional.of(database), "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1")) {
            Duel there = duel.via(new Client(doomed.uri()));
            there.move(game);
            acknowledged = there.first().state(game);
            // An uncommitted second game holds the server up just after it has scored the first.
            obstacle.setAutoCommit(false);
            statement.execute("insert into arena_games (id, series_id, number)"
                    + " select 'obstacle', series_id, 2 from arena_players where login = 'carl'");
            CompletableFuture<Boolean> lastMove = CompletableFuture.supplyAsync(() -> there.move(game));
            Wait.until("the server to be held up", () -> lastMove.isDone() || isHoldingUp(statement));
            assertThat(lastMove).isNotDone();
        }

        assertThat(duel.first().state(game)).isEqualTo(acknowledged);
        List<String> games = Stream.generate(duel::finishGame).limit(10).toList();
        JsonNode profile = duel.first().profile();
        assertThat(games).startsWith(game);
        assertThat(profile.at("/recent_series/0/games").findValuesAsText("id")).isEqualTo(games);
        assertThat(profile.at("/recent_series/0/result")).hasToString("\"winner\"");
        assertThat(profile.at("/totals/moves").intValue()).isEqualTo(10);
    }

    private static boolean isHoldingUp(Statement statement) {
        try (ResultSet waiting = statement.executeQuery(
                "select from pg_locks where not granted and pg_backend_pid() = any (pg_blocking_pids(pid))")) {
            return waiting.next();
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }
}
