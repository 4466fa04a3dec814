package dev.cellwar.server.matches;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.server.fixtures.Client;
import dev.cellwar.server.fixtures.Inbox;
import dev.cellwar.server.fixtures.Player;
import dev.cellwar.server.fixtures.TestServer;
import dev.cellwar.server.fixtures.Wait;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChatAndRematchTest {
    static TestServer server;

    @BeforeAll
    static void start(@TempDir Path data) {
        server = TestServer.start(data);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    private Player ann;
    private Player bob;

    @BeforeEach
    void sit() {
        ann = server.join(server.create("{'rules': 'durak', 'watchable': true, 'clock': {'move_seconds': 77}}"));
        bob = server.join(ann.id());
    }

    @Test
    void linesReachThoseWhoAskAndSurviveARestart() {
        try (Inbox plain = bob.watch();
                Inbox full = bob.watchFully()) {
            full.next("update");
            ann.say(" <b>привет</b> ").ok();
            assertThat(full.next().at("/lines/0/text").asText()).isEqualTo("<b>привет</b>");
            ann.post("leave", "").ok();

            plain.next(update -> update.at("/state/match/outcome").isObject());
            assertThat(plain.all()).hasSize(2);
        }
        bob.say("after the end").ok();
        long ended = server.match(ann.id()).get("ended_at").asLong();
        server.restart();

        try (Inbox again = ann.watchFully()) {
            assertThat(again.next("chat").findValuesAsText("text")).containsExactly("<b>привет</b>", "after the end");
        }
        assertThat(server.match(ann.id()).get("ended_at").asLong()).isEqualTo(ended);
    }

    @Test
    void badLinesAndLinesInAClosedChatAreRefused() {
        List.of(" ", "two\nlines", "x".repeat(501))
                .forEach(text -> ann.say(text).refused(400, "BadRequest"));
        ann.post("chat", "{}").refused(400, "BadRequest");
        bob.post("chat", "{\"open\": false}").ok();
        ann.say("hello").refused(409, "ChatClosed");
        bob.post("chat", "{\"open\": true}").ok();
        ann.say("hello").ok();
    }

    @Test
    void aRematchIsOfferedWithdrawnDeclinedAndAccepted() {
        ann.rematch("accept").refused(409, "NotOver");
        ann.say("again?").ok();
        bob.post("leave", "").ok();
        String next;
        try (Inbox inbox = ann.watchFully()) {
            assertThat(inbox.next("rematch").get("possible").asBoolean()).isTrue();
            bob.rematch("accept").ok();
            assertThat(inbox.next("rematch").get("accepted")).hasToString("[2]");
            bob.rematch("withdraw").ok();
            assertThat(inbox.next("rematch").get("accepted")).isEmpty();
            ann.rematch("accept").ok();
            bob.rematch("decline").ok();
            inbox.next(message -> message.path("declined_by").asInt() == 2);
            assertThat(bob.rematch("accept").ok().get("rematch_id").isNull()).isTrue();
            next = ann.rematch("accept").ok().get("rematch_id").asText();
            inbox.next(message -> message.path("match_id").asText().equals(next));
        }
        assertThat(bob.rematch("accept").ok().get("rematch_id").asText()).isEqualTo(next);
        assertThat(server.match(next).get("status").asText()).isEqualTo("waiting");

        try (Inbox anns = new Player(server, next, 2, ann.token()).watchFully()) {
            assertThat(anns.next("chat").at("/lines/0"))
                    .hasToString(Client.json("{'number':1,'player_id':2,'text':'again?','earlier':true}"));
            assertThat(new Player(server, next, 1, bob.token())
                            .state()
                            .get("player_id")
                            .asInt())
                    .isOne();
            JsonNode match =
                    anns.next(update -> update.at("/state/view").isObject()).at("/state/match");
            assertThat(match.get("move_seconds").asInt()).isEqualTo(77);
            assertThat(match.get("watchable").asBoolean()).isTrue();
        }
    }

    @Test
    void aBotAcceptsAtOnceAndMovesInItsNewSeat() {
        Player player = server.join(server.create("{'rules': 'pig', 'bots': {'2': 'random'}, 'lobby': true}"));
        player.post("leave", "").ok();

        String next = player.rematch("accept").ok().get("rematch_id").asText();

        Player again = new Player(server, next, 2, player.token());
        Wait.until("the bot's turn to end", () -> !again.state().get("moves").isEmpty());
        assertThat(server.match(next).at("/players/0/bot").asText()).isEqualTo("random");
    }

    @Test
    void twoWhoAcceptAtOnceGetOneMatch() {
        ann.post("leave", "").ok();
        double open = server.metric("matches_open");

        Stream.of(ann, bob, ann, bob)
                .parallel()
                .forEach(player -> player.rematch("accept").ok());

        assertThat(server.metric("matches_open")).isEqualTo(open + 1);
    }
}
