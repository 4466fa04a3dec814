package dev.cellwar.server.seabattle;

import static dev.cellwar.server.seabattle.Duel.WATER;
import static dev.cellwar.server.seabattle.Duel.entry;
import static dev.cellwar.server.seabattle.Fleets.NORTH;
import static dev.cellwar.server.seabattle.SocketIoClient.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.replay.Replay;
import dev.cellwar.rules.seabattle.SeaBattle;
import dev.cellwar.server.fixtures.Nginx;
import dev.cellwar.server.seabattle.SocketIoClient.Heard;
import dev.cellwar.server.seabattle.SocketIoClient.Transport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ExistingClientTest extends WithServer {
    @ParameterizedTest
    @EnumSource
    void twoClientsFinishAGameAndARematch(Transport transport) {
        SocketIoClient ann = client(transport);
        SocketIoClient bob = client(transport);

        Duel game = Duel.queue(ann, bob);
        assertThat(game.shot(game.first(), WATER, 1))
                .isEqualTo(json("{'act':true,'x':9,'y':9,'result':1,'timeout':30}"));
        server.get("/matches/" + game.id() + "/replay").refused(409, "NotOver");
        game.sink(game.second(), Fleets.shipCells(NORTH));
        Duel rematch = Duel.queue(ann, bob);
        rematch.sink(rematch.first(), Fleets.shipCells(NORTH));

        assertThat(rematch.id()).isNotEqualTo(game.id());
        assertThat(game.first().transcript()).contains(new Heard("get-step", json("{'act':false,'timeout':30}")));
        assertThat(game.second().transcript()).contains(new Heard("get-step", json("{'act':true,'timeout':30}")));
        assertThat(ann.transcript().stream().map(Heard::event).filter(event -> !event.startsWith("(")))
                .containsOnly("playerCount", "start-game", "get-step", "end-game");
        ann.hearsNothingMore();
        byte[] replay =
                server.get("/matches/" + game.id() + "/replay").response().body();
        assertThat(Replay.read(replay, new SeaBattle()).outcome().orElseThrow().reason())
                .isEqualTo("sank every ship");
        if (transport == Transport.UPGRADING) {
            ann.next("(upgrade)");
        }
    }

    @Test
    void bothTransportsPassThroughNginx(@TempDir Path folder) throws IOException {
        try (Nginx nginx = new Nginx(folder, server.uri())) {
            SocketIoClient upgrading = SocketIoClient.plain(nginx.uri(), Transport.UPGRADING);
            SocketIoClient polling = SocketIoClient.plain(nginx.uri(), Transport.POLLING);
            upgrading.next("(upgrade)");

            Duel game = Duel.queue(upgrading, polling);
            game.sink(game.first(), Fleets.shipCells(NORTH));
        }
    }

    @Test
    void sinkingGoesInExtraFieldsAndTheCellsRoundTheShipAreNoShots() {
        Duel game = Duel.queue(client(Transport.POLLING), client(Transport.WEBSOCKET));

        JsonNode report = game.shot(game.first(), 49, 3);

        assertThat(report.get("sunk")).isEqualTo(json("{'x':9,'y':4,'length':1,'vertical':false}"));
        assertThat(report.get("cleared")).hasSize(5).contains(json("{'x':8,'y':4}"));
        game.first().hearsNothingMore();
        game.second().hearsNothingMore();
        game.shot(game.first(), 48, 1);
    }

    @ParameterizedTest
    @EnumSource(names = {"POLLING", "WEBSOCKET"})
    void aRepeatedShotGetsItsOldResultAndAPrompt(Transport transport) {
        Duel game = Duel.queue(client(transport), client(transport));
        game.shot(game.first(), WATER, 1);
        game.shot(game.second(), WATER, 1);
        game.shot(game.first(), 0, 3);

        for (int[] again : new int[][] {{0, 3}, {WATER, 1}}) {
            game.first().shoot(again[0]);
            JsonNode report = game.first().next("get-step");
            assertThat(report.get("x").intValue()).isEqualTo(again[0] % 10);
            assertThat(report.get("result").intValue()).isEqualTo(again[1]);
            assertThat(game.first().next("get-step").get("act").booleanValue()).isFalse();
        }

        game.second().hearsNothingMore();
        assertThat(game.shot(game.first(), 1, 3).has("sunk")).isFalse();
    }

    @ParameterizedTest
    @EnumSource(names = {"POLLING", "WEBSOCKET"})
    void aBadShotChangesNothing(Transport transport) {
        SocketIoClient idle = client(transport);
        idle.refused("SHOT_NOT_VALID", "set-step", json("{'x':0,'y':0}"));
        Duel game = Duel.queue(idle, client(transport));

        assertThat(game.second().refused("SHOT_NOT_VALID", "set-step", json("{'x':0,'y':0}")))
                .contains("not your turn");
        for (String bad : List.of(
                "{'x':10,'y':0}",
                "{'x':-1,'y':0}",
                "{'x':0.5,'y':0}",
                "{'x':'1','y':1}",
                "{'x':4294967296,'y':0}",
                "{'x':1}",
                "[1,1]",
                "'a1'",
                "null")) {
            game.first().refused("SHOT_NOT_VALID", "set-step", json(bad));
        }
        game.first().refused("STATE_NOT_VALID", "new-game", entry("Ann", NORTH));

        game.second().hearsNothingMore();
        game.shot(game.first(), 0, 3);
    }

    @Test
    void aBadNameOrBoardIsRefusedWithTheCause() {
        SocketIoClient ann = client(Transport.WEBSOCKET);

        for (Object name : List.of("", "  ", "a".repeat(41), "two\nlines", 7, List.of("Ann"))) {
            ann.refused("NAME_NOT_VALID", "new-game", Map.of("name", name, "board", NORTH));
        }
        ann.refused("NAME_NOT_VALID", "new-game", "Ann");
        ann.refused("STATE_NOT_VALID", "new-game", Map.of("name", "Ann"));
        assertThat(refusalOf(ann, NORTH.subList(0, 99))).contains("99");
        assertThat(refusalOf(ann, changed(49, 0))).contains("missing");
        assertThat(refusalOf(ann, changed(0, 3))).isEqualTo("board: cell 0 must be 0 for water or 2 for a ship");
        assertThat(refusalOf(ann, Collections.nCopies(100, 2))).isNotEmpty();
    }

    private static String refusalOf(SocketIoClient client, List<Integer> board) {
        return client.refused("STATE_NOT_VALID", "new-game", entry("Ann", board));
    }

    private static List<Integer> changed(int cell, int value) {
        List<Integer> board = new ArrayList<>(NORTH);
        board.set(cell, value);
        return board;
    }

    @ParameterizedTest
    @EnumSource(names = {"POLLING", "WEBSOCKET"})
    void disconnectingOnPurposeLosesAtOnceEvenOffTurn(Transport transport) {
        Duel game = Duel.queue(client(transport), client(transport));

        game.second().quit();

        game.first().hears("end-game", "{'win': true, 'reason': 'left'}");
        game.first().hearsNothingMore();
    }

    @ParameterizedTest
    @EnumSource(names = {"POLLING", "WEBSOCKET"})
    void aClientThatComesBackIsToldWhatItMissedAndNoMore(Transport transport) {
        Duel game = Duel.queue(client(transport), client(transport));
        game.shot(game.first(), 0, 3);

        game.second().drop();
        game.first().ok("set-step", json("{'x':1,'y':0}"));
        game.first().ok("set-step", json("{'x':9,'y':9}"));
        game.second().reconnect(server.uri());

        assertThat(game.second().next("get-step").get("x").intValue()).isEqualTo(1);
        assertThat(game.second().next("get-step").get("x").intValue()).isEqualTo(9);
        assertThat(game.second().next("get-step").get("act").booleanValue()).isFalse();
        game.second().hearsNothingMore();

        game.second().drop();
        game.first().ok("leave", Map.of());
        game.second().reconnect(server.uri());
        game.second().hears("end-game", "{'win': true, 'reason': 'left'}");
        game.second().drop();
        game.second().reconnect(server.uri());
        game.second().hearsNothingMore();
    }

    @Test
    void nobodyIsPairedWithAPlayerWhoIsAwayOrWithThemselves() {
        SocketIoClient ann = client(Transport.WEBSOCKET);
        SocketIoClient bob = client(Transport.WEBSOCKET);
        ann.ok("new-game", entry("Ann", NORTH));
        ann.ok("new-game", entry("Ann", NORTH));
        bob.hearsNothingMore();
        int online = (int) server.metric("seabattle_online");
        ann.drop();
        bob.until("playerCount", count -> count.intValue() == online);
        bob.until("playerCount", count -> count.intValue() == online - 1);

        bob.ok("new-game", entry("Bob", NORTH));
        bob.hearsNothingMore();
        ann.reconnect(server.uri());

        Duel.begun(ann, bob);
    }
}
