package dev.cellwar.server.seabattle;

import static dev.cellwar.server.seabattle.Duel.entry;
import static dev.cellwar.server.seabattle.Fleets.NORTH;
import static dev.cellwar.server.seabattle.SocketIoClient.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.server.seabattle.SocketIoClient.Transport;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FurtherEventsTest extends WithServer {
    private static final JsonNode POND = json("{'width': 6, 'height': 5, 'fleet': [2], 'hit_shoots_again': true}");
    private static final JsonNode BOAT = json("[{'x': 0, 'y': 0, 'length': 2, 'vertical': false}]");

    private static String invite(SocketIoClient host) {
        return host.ok("new-invite", Map.of("name", "Ann", "ships", BOAT, "options", POND))
                .get("code")
                .textValue();
    }

    private static Map<String, Object> guest(String code) {
        return Map.of("code", code, "name", "Bob", "ships", BOAT);
    }

    @ParameterizedTest
    @EnumSource(names = {"POLLING", "WEBSOCKET"})
    void friendsPlayByInviteWithTheirOwnOptionsAndThenARematch(Transport transport) {
        SocketIoClient ann = client(transport);
        SocketIoClient bob = client(transport);
        String code = invite(ann);

        JsonNode offer = bob.ok("get-invite", Map.of("code", code));
        assertThat(offer.get("name").textValue()).isEqualTo("Ann");
        assertThat(offer.at("/options/width").intValue()).isEqualTo(6);
        bob.refused("STATE_NOT_VALID", "accept-invite", Map.of("code", code, "name", "Bob", "board", NORTH));
        bob.ok("accept-invite", guest(code));
        Duel game = Duel.begun(ann, bob);
        client().refused("INVITE_NOT_VALID", "accept-invite", guest(code));
        ann.refused("STATE_NOT_VALID", "rematch", Map.of("name", "Ann", "ships", BOAT));
        game.sink(game.first(), List.of(0, 1));

        ann.ok("rematch", Map.of("name", "Ann", "ships", BOAT));
        assertThat(bob.next("rematch-offer")).isEqualTo(json("{'offered': true}"));
        ann.ok("cancel", Map.of());
        assertThat(bob.next("rematch-offer")).isEqualTo(json("{'offered': false}"));
        ann.ok("rematch", Map.of("name", "Ann", "ships", BOAT));
        bob.ok("rematch", Map.of("name", "Bob", "ships", BOAT));
        Duel rematch = Duel.begun(ann, bob);
        rematch.sink(rematch.first(), List.of(0, 1));
    }

    @Test
    void aGuestWaitsForAHostWhoIsAway() {
        SocketIoClient ann = client();
        SocketIoClient bob = client();
        String code = invite(ann);
        assertThat(ann.until("waiting", place -> place.hasNonNull("role")))
                .isEqualTo(json("{'role': 'host', 'code': '" + code + "'}"));
        bob.hearsNothingMore();
        int online = (int) server.metric("seabattle_online");
        bob.until("playerCount", count -> count.intValue() == online);
        ann.drop();
        bob.until("playerCount", count -> count.intValue() == online - 1);

        bob.ok("accept-invite", guest(code));
        client().refused("INVITE_NOT_VALID", "accept-invite", guest(code));
        bob.hearsNothingMore();
        ann.reconnect(server.uri());

        Duel.begun(ann, bob);
    }

    @Test
    void anInviteCanBeWithdrawnButNotAcceptedByItsHost() {
        SocketIoClient ann = client();
        String code = invite(ann);

        ann.refused("INVITE_NOT_VALID", "accept-invite", guest(code));
        ann.ok("get-invite", Map.of("code", code));
        ann.ok("cancel", Map.of());

        for (String unknown : List.of(code, "queue", "", "\0", "' or 1=1 --")) {
            ann.refused("INVITE_NOT_VALID", "get-invite", Map.of("code", unknown));
        }
    }

    @Test
    void theServerPlacesAndChecksFleets() {
        SocketIoClient ann = client();

        JsonNode ships = ann.ok("auto-place", Map.of()).get("ships");
        assertThat(ships).hasSize(10);
        ann.ok("check-fleet", Map.of("ships", ships));
        assertThat(ann.ok("auto-place", Map.of()).get("ships")).isNotEqualTo(ships);
        assertThat(ann.ask("check-fleet", Map.of("ships", ships, "options", POND))
                        .get("error")
                        .textValue())
                .isEqualTo("STATE_NOT_VALID");
        for (String options : List.of(
                "{'width': 27}",
                "{'width': 5, 'height': 5}",
                "{'fleet': []}",
                "{'colour': 1}",
                "{'position': {}}",
                "3")) {
            ann.refused("OPTIONS_NOT_VALID", "auto-place", Map.of("options", json(options)));
        }
        ann.refused("OPTIONS_NOT_VALID", "new-bot-game", entry("Ann", NORTH));
    }

    @ParameterizedTest
    @EnumSource
    void aBotPlaysToTheEndAndAgain(BotLevel level) {
        SocketIoClient ann = client();
        ann.ok("new-bot-game", Map.of("name", "Ann", "ships", BOAT, "options", POND, "level", level));

        JsonNode state = ann.next("state");
        for (int cell = 0; state.get("end").isNull(); state = ann.next("state")) {
            if (state.at("/view/turn").equals(state.at("/view/seat"))) {
                ann.ok("set-step", Map.of("x", cell % 6, "y", cell++ / 6));
            }
        }

        assertThat(state.at("/end/reason").textValue()).isEqualTo("sunk");
        assertThat(state.get("opponent").textValue()).isEqualTo(level.bot());
        ann.refused("CHAT_NOT_VALID", "chat", Map.of("text", "well played"));
        ann.ok("rematch", Map.of("name", "Ann", "ships", BOAT));
        JsonNode again = ann.next("state");
        assertThat(again.get("id")).isNotEqualTo(state.get("id"));
        assertThat(again.get("bot")).isEqualTo(state.get("bot"));
    }

    @ParameterizedTest
    @EnumSource(names = {"POLLING", "WEBSOCKET"})
    void chatWorksWhileBothKeepItOpen(Transport transport) {
        SocketIoClient ann = client(transport);
        SocketIoClient bob = client(transport);
        ann.refused("CHAT_NOT_VALID", "chat", Map.of("text", "anyone?"));
        Duel.queue(ann, bob);

        ann.ok("chat", Map.of("text", " <b>Привет</b> 🚢 "));
        assertThat(bob.next("chat")).isEqualTo(json("{'number': 1, 'mine': false, 'text': '<b>Привет</b> 🚢'}"));
        assertThat(ann.next("chat").get("mine").booleanValue()).isTrue();
        for (Object text : List.of("", "x".repeat(501), "a\0b", "a\nb", 5)) {
            ann.refused("CHAT_NOT_VALID", "chat", Map.of("text", text));
        }

        bob.ok("set-chat", Map.of("open", false));
        assertThat(ann.next("chat-status")).isEqualTo(json("{'own': true, 'opponent': false}"));
        ann.ok("set-chat", Map.of("open", true));
        ann.refused("CHAT_NOT_VALID", "chat", Map.of("text", "hello?"));
        bob.ok("set-chat", Map.of("open", true));
        ann.ok("chat", Map.of("text", "x".repeat(500)));
        assertThat(bob.next("chat").get("number").intValue()).isEqualTo(2);
    }

    @Test
    void aNewConnectionResumesBySessionAndSeesTheHistoryByProfile() {
        Map<String, Object> auth = Map.of("pid", "a1".repeat(24), "profile", "b2".repeat(24), "states", true);
        SocketIoClient ann = new SocketIoClient(server.uri(), Transport.POLLING, Map.of("auth", auth)).connected();
        SocketIoClient bob = client();
        Duel game = Duel.queue(ann, bob);
        game.shot(game.first(), 0, 3);
        bob.ok("chat", Map.of("text", "good luck"));
        JsonNode before = ann.until("state", state -> state.hasNonNull("shot"));
        ann.drop();

        SocketIoClient back = new SocketIoClient(server.uri(), Transport.WEBSOCKET, Map.of("auth", auth));
        assertThat(back.next("state").get("view")).isEqualTo(before.get("view"));
        assertThat(back.next("chat").get("text").textValue()).isEqualTo("good luck");
        assertThat(back.ok("history", Map.of()).get("games")).isEmpty();
        bob.ok("leave", Map.of());

        SocketIoClient otherTab = new SocketIoClient(
                server.uri(), Transport.WEBSOCKET, Map.of("auth", Map.of("profile", auth.get("profile"))));
        JsonNode games = otherTab.ok("history", Map.of()).get("games");
        assertThat(games).hasSize(1);
        assertThat(List.of("id", "opponent", "win", "reason").stream()
                        .map(key -> games.get(0).get(key).asText()))
                .containsExactly(game.id(), "Bob", "true", "left");
        assertThat(bob.ok("history", Map.of()).at("/games/0/win").asText()).isEqualTo("false");
        assertThat(server.get("/matches/" + game.id() + "/replay").status()).isEqualTo(200);
        assertThat(client().ok("history", Map.of()).get("games")).isEmpty();
    }
}
