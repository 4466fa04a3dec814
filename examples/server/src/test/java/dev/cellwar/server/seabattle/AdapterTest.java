package dev.cellwar.server.seabattle;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.server.fixtures.Client;
import dev.cellwar.server.fixtures.Inbox;
import dev.cellwar.server.fixtures.Player;
import dev.cellwar.server.seabattle.SocketIoClient.Transport;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A match from the queue, with one player on Socket.IO and the other on the routes for any rule set. */
class AdapterTest extends WithServer {
    private static final String PID = "c3".repeat(24);

    @Test
    void theyShareTheChatAndPlayARematch() {
        SocketIoClient ann = client(Transport.WEBSOCKET);
        SocketIoClient queued =
                new SocketIoClient(server.uri(), Transport.WEBSOCKET, Map.of("auth", Map.of("pid", PID)));
        String id = Duel.queue(ann, queued).id();
        queued.drop();
        Player bob = new Player(server, id, 0, PID);
        assertThat(server.get("/seabattle/matches", "X-Player-Token", PID)
                        .ok()
                        .at("/matches/0")
                        .asText())
                .isEqualTo(id);

        try (Inbox inbox = bob.watchFully()) {
            bob.say("hello").ok();
            assertThat(ann.next("chat"))
                    .isEqualTo(SocketIoClient.json("{'number': 1, 'mine': false, 'text': 'hello'}"));
            ann.ok("chat", Map.of("text", "hi"));
            inbox.next(message -> message.at("/lines/0/text").asText().equals("hi"));
            bob.post("leave", "").ok();
            bob.rematch("accept").ok();
            ann.until("rematch-offer", offer -> offer.get("offered").asBoolean());
            ann.ok("rematch", Duel.entry("Anna", Fleets.NORTH));

            String next = inbox.next(message -> message.path("match_id").isTextual())
                    .get("match_id")
                    .asText();
            assertThat(ann.next("start-game").get("id").asText()).isEqualTo(next);
            JsonNode ships = server.post("/seabattle/fleets", "").ok().get("ships");
            JsonNode state = new Player(server, next, 0, PID)
                    .play("{'type': 'place', 'ships': " + ships + "}")
                    .ok();
            assertThat(state.at("/match/players").findValuesAsText("name")).containsExactlyInAnyOrder("Anna", "Bob");
            ann.next("get-step");
            ann.ok("leave", Map.of());
        }
    }

    @Test
    void aFleetIsCheckedOverHttp() {
        String options = "'options': {'width': 6, 'height': 6, 'fleet': [2]}";
        String ship = "{'x': %d, 'y': 0, 'length': 2, 'vertical': false}";

        server.post("/seabattle/fleets", Client.json("{" + options + ", 'ships': [" + ship.formatted(4) + "]}"))
                .ok();
        server.post("/seabattle/fleets", Client.json("{" + options + ", 'ships': [" + ship.formatted(5) + "]}"))
                .refused(400, "BadRequest");
    }
}
