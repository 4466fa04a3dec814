package dev.cellwar.server.web;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.server.fixtures.Client;
import dev.cellwar.server.fixtures.Player;
import dev.cellwar.server.fixtures.Reply;
import dev.cellwar.server.fixtures.TestServer;
import dev.cellwar.server.settings.Limit;
import dev.cellwar.testkit.Mutator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Damaged requests get a success or a 4xx, and a refused one changes nothing. */
class RequestFuzzTest {
    private static final int ROUNDS = Integer.getInteger("fuzz.rounds", 60);

    static TestServer server;

    private final Mutator mutator = new Mutator(7);

    @BeforeAll
    static void start(@TempDir Path data) {
        server = TestServer.start(data, usual -> usual.withLimit(Limit.MATCHES_PER_MINUTE, Integer.MAX_VALUE));
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    private boolean isAccepted(String path, String sample, String token) {
        byte[] body = mutator.mutate(sample.getBytes(UTF_8));
        Reply reply = server.send("POST", path, body, "X-Player-Token", token);
        String what = new String(body, UTF_8) + " gave " + reply;
        assertThat(reply.status()).as(what).isIn(200, 201, 400, 409);
        if (reply.status() >= 400) {
            assertThat(reply.json().get("message").textValue().lines()).as(what).hasSize(1);
        }
        return reply.status() < 400;
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "/game/create | {'width': 10, 'height': 12, 'player_count': 3}",
                "/matches | {'rules':'cellwar','options':{'width':8,'units':'1:factory@2,3'},'bots':{'2':'mcts:5'}}",
                "/matches | {'rules':'seabattle','options':{'width':7,'height':7,'fleet':[3,2,1]}}",
                "/matches | {'rules':'cubes','options':{'player_count':2,'totals':[5,900],'rolls_left':2}}",
                "/matches | {'rules':'durak','options':{'series':true,'deals':3},'bots':{'1':'basic'}}"
            })
    void newMatches(String path, String sample) {
        server.post(path, Client.json(sample)).ok();
        for (int round = 0; round < ROUNDS; round++) {
            isAccepted(path, Client.json(sample), "");
        }
    }

    @Test
    void joins() {
        String id = server.create("{'rules': 'pig'}");
        for (int round = 0; round < ROUNDS; round++) {
            if (isAccepted(
                    "/matches/" + id + "/join", Client.json("{'name':'Ann 7','is_ai':true,'player_id':2}"), "")) {
                id = server.create("{'rules': 'pig'}");
            }
            assertThat(server.match(id).get("players")).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"cellwar", "durak", "seabattle", "cubes"})
    void moves(String rules) {
        fuzzMoves(rules, "/matches/%s/moves", null);
    }

    @ParameterizedTest
    @ValueSource(strings = {"{'unit_id':1,'dx':0,'dy':1}", "{'unit_id':1,'action':{'type':'Move','direction':'NE'}}"})
    void actions(String sample) {
        fuzzMoves("cellwar", "/game/%s/action", Client.json(sample));
    }

    private void fuzzMoves(String rules, String path, String sample) {
        Player mover = null;
        JsonNode before = null;
        for (int round = 0; round < ROUNDS; round++) {
            if (mover == null) {
                String id = server.create("{'rules': '" + rules + "'}");
                List<Player> players = List.of(server.join(id), server.join(id));
                mover = players.get(players.get(0).state().at("/acting/0").intValue() - 1);
                before = mover.state();
            }
            String body = sample == null ? "{\"move\":" + before.at("/moves/0") + ",\"moves_made\":0}" : sample;
            if (isAccepted(path.formatted(mover.id()), body, mover.token())) {
                mover = null;
            } else {
                assertThat(mover.state().get("view")).isEqualTo(before.get("view"));
            }
        }
    }

    @Test
    void requestLinesAndHeaders() throws IOException {
        Player player = server.join(server.create("{'rules': 'pig'}"));
        List<String> samples = List.of(
                RawConnection.handshake("/ws/matches/" + player.id() + "/ws?text=true&token=0"),
                "GET /api/matches/" + player.id() + "/view?text=true HTTP/1.1\r\nHost: localhost:80\r\n"
                        + "Origin: http://localhost:80\r\nAccept-Encoding: gzip\r\nContent-Type: a/b; charset=utf-8\r\n"
                        + "X-Player-Token: " + player.token() + "\r\n\r\n");
        for (int round = 0; round < 2 * ROUNDS; round++) {
            String request = new String(mutator.mutate(samples.get(round % 2).getBytes(ISO_8859_1)), ISO_8859_1);

            assertThat(RawConnection.exchange(server, request)).as(request).doesNotContain("HTTP/1.1 5");
        }
    }
}
