package dev.cellwar.server.arena;

import static dev.cellwar.server.fixtures.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.Registry;
import dev.cellwar.core.RuleSet;
import dev.cellwar.rules.durak.Durak;
import dev.cellwar.rules.durak.DurakOptions;
import dev.cellwar.rules.durak.Position;
import dev.cellwar.server.fixtures.Programs;
import dev.cellwar.server.fixtures.TestServer;
import dev.cellwar.server.fixtures.Wait;
import dev.cellwar.server.settings.Limit;
import dev.cellwar.server.settings.Settings;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class SeriesTest {
    @TempDir
    Path data;

    /** Deals games that the first seat wins in two moves. */
    static Settings shortGames(Settings settings) {
        Durak rules = new Durak(DurakOptions.DEFAULT.withPosition(Position.endgame("7C", "6C", "6H")));
        return ArenaPlayer.quick(settings)
                .withRuleSets(Registry.of("rule set", List.of(rules), RuleSet::id, RuleSet::id));
    }

    @Test
    @Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void twoPythonBotsFinishASeries() {
        String python = Programs.find("python3");
        String bot =
                Programs.ROOT.resolve("examples/python-bots/durak_arena_bot.py").toString();
        try (TestServer server = TestServer.start(data, ArenaPlayer::quick)) {
            List<Process> bots = Stream.of("ann", "bob")
                    .map(login -> Programs.start(new ProcessBuilder(
                            python,
                            bot,
                            login,
                            "--password",
                            "secret",
                            "--url",
                            server.uri().toString())))
                    .toList();
            List<String> outputs = bots.stream().map(Programs::finish).toList();

            assertThat(outputs.get(0)).contains("series against bob: ").hasLineCount(12);
            assertThat(outputs.get(1)).contains("series against ann: ").hasLineCount(12);
            JsonNode board = server.get("/arena/leaderboard").ok();
            JsonNode games = board.at("/0/games");
            int lead = games.get("won").intValue() - games.get("lost").intValue();
            assertThat(games.valueStream().mapToInt(JsonNode::intValue).sum()).isEqualTo(10);
            assertThat(board.at("/1/games/lost")).isEqualTo(games.get("won"));
            assertThat(lead).isNotNegative();
            assertThat(board.at(lead > 0 ? "/0/series/won" : "/0/series/drawn").intValue())
                    .isOne();
            assertThat(board.findValuesAsText("refused_moves")).containsExactly("0", "0");
            assertThat(ArenaPlayer.enter(server, "carl").games())
                    .as("neither is left in the pool")
                    .isEmpty();
        }
    }

    @Test
    void aSeriesIsTenGamesAndGoesOnAfterARestart() {
        // The host stops each game after two moves, which draws it.
        try (TestServer server =
                TestServer.start(data, usual -> ArenaPlayer.quick(usual).withLimit(Limit.MATCH_MOVES, 2))) {
            Duel duel = Duel.begin(server, "ann", "bob");
            List<String> games = new ArrayList<>(List.of(duel.finishGame()));
            String second = duel.first().game();
            duel.move(second);
            JsonNode before = duel.first().state(second);

            server.restart();

            assertThat(duel.first().state(second)).isEqualTo(before);
            Stream.generate(duel::finishGame).limit(9).forEach(games::add);
            JsonNode series = duel.second().profile().at("/recent_series/0");
            assertThat(series.get("games").findValuesAsText("id"))
                    .isEqualTo(games)
                    .doesNotHaveDuplicates();
            assertThat(series.findValuesAsText("result")).hasSize(11).containsOnly("draw");
            assertThat(duel.first().log(second).get("reason").textValue()).contains("limit of 2 moves");
            assertThat(Duel.begin(duel.first(), duel.second()).first().game()).isNotIn(games);
        }
    }

    @Test
    void aPlayerThatMakesNoMoveInTimeForfeitsTheSeriesWhateverTheScore() {
        // With no room for the second game, it is left for a server with a short timer to deal.
        try (TestServer server =
                TestServer.start(data, usual -> shortGames(usual).withLimit(Limit.OPEN_MATCHES, 1))) {
            String won = Duel.begin(server, "ann", "bob").finishGame();
            assertThat(server.match(won).get("move_seconds").intValue()).isEqualTo(60);
        }
        try (TestServer server =
                TestServer.start(data, usual -> shortGames(usual).withTimeout(Duration.ofMillis(200)))) {
            ArenaPlayer late = ArenaPlayer.enter(server, "ann");
            assertThat(late.games()).hasSize(1);
            Wait.until(
                    "the forfeit", () -> !server.get("/arena/leaderboard").ok().isEmpty());

            JsonNode board = server.get("/arena/leaderboard").ok();
            assertThat(board.findValuesAsText("login")).containsExactly("bob", "ann");
            assertThat(board.findValuesAsText("rating")).containsExactly("1016", "984");
            assertThat(board.findValuesAsText("forfeits")).containsExactly("0", "1");
            assertThat(board.at("/1/series")).hasToString(json("{'won':0,'lost':1,'drawn':0}"));
            assertThat(board.at("/1/games")).hasToString(json("{'won':1,'lost':1,'drawn':0}"));
            JsonNode series = late.profile().at("/recent_series/0");
            String last = series.at("/games/1/id").textValue();
            assertThat(series.get("by_forfeit").booleanValue()).isTrue();
            assertThat(late.state(last).at("/game_state/result").textValue()).isEqualTo("looser");
            assertThat(late.log(last).get("reason").textValue()).endsWith("ran out of time");
            assertThat(late.games()).isEmpty();
        }
    }

    @Test
    void aPlayerThatStopsPollingLeavesThePool() {
        try (TestServer server =
                TestServer.start(data, usual -> ArenaPlayer.quick(usual).withLimit(Limit.POOL_SECONDS, 1))) {
            ArenaPlayer gone = ArenaPlayer.enter(server, "gone");
            ArenaPlayer late = ArenaPlayer.enter(server, "late");
            gone.games();
            Wait.millis(1_050);

            assertThat(late.games()).isEmpty();
            Wait.until(
                    "both to poll in time",
                    () -> gone.games().size() + late.games().size() == 2);
        }
    }

    @Test
    void atTheLimitOfOpenMatchesASeriesGoesOnAndANewOneIsRefused() {
        try (TestServer server =
                TestServer.start(data, usual -> shortGames(usual).withLimit(Limit.OPEN_MATCHES, 1))) {
            Duel duel = Duel.begin(server, "ann", "bob");

            assertThat(duel.finishGame()).isNotEqualTo(duel.second().game());
            assertThat(ArenaPlayer.enter(server, "carl").games()).isEmpty();
            server.get("/game/my-games-list?token="
                            + ArenaPlayer.enter(server, "dora").token())
                    .refused(429, "TooManyMatches");
        }
    }

    @Test
    void anUpsetMovesRatingsMoreThanAnExpectedWin() {
        assertThat(Scoring.ratingGain(400, Result.WINNER)).isEqualTo(3);
        assertThat(Scoring.ratingGain(-400, Result.WINNER)).isEqualTo(29);
        assertThat(Scoring.ratingGain(400, Result.DRAW)).isEqualTo(-13);
    }
}
