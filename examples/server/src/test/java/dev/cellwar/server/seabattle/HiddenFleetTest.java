package dev.cellwar.server.seabattle;

import static dev.cellwar.server.seabattle.Duel.entry;
import static dev.cellwar.server.seabattle.Fleets.NORTH;
import static dev.cellwar.server.seabattle.Fleets.SOUTH;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.server.host.Tokens;
import dev.cellwar.server.seabattle.SocketIoClient.Heard;
import dev.cellwar.server.seabattle.SocketIoClient.Transport;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class HiddenFleetTest extends WithServer {
    private record Seen(Duel game, SocketIoClient ann, String bobsSecret) {}

    @Test
    void twoBoardsThatGaveTheSameResultsGaveIdenticalMessages() {
        List<String> againstNorth = messages(annShootsAt(NORTH));
        List<String> againstSouth = messages(annShootsAt(SOUTH));

        assertThat(againstNorth).hasSizeGreaterThan(25).isEqualTo(againstSouth);
    }

    @Test
    void nothingThatAPlayerReceivesShowsTheOthersSecretsBeforeTheEnd() {
        Seen seen = annShootsAt(SOUTH);

        for (Heard heard : seen.ann().transcript()) {
            assertThat(heard.payload().toString()).doesNotContain(seen.bobsSecret(), Tokens.hash(seen.bobsSecret()));
            // Ann's own ships are all in the north, and so is the one that she sank.
            assertThat(heard.payload().findParents("length"))
                    .allMatch(ship -> ship.get("y").intValue() <= 4
                            && !ship.get("vertical").booleanValue());
            assertThat(heard.payload().at("/view/enemy/cells"))
                    .extracting(JsonNode::textValue)
                    .doesNotContain("ship", "water");
            assertThat(heard.payload().at("/view/enemy/ships"))
                    .isEqualTo(heard.payload().at("/view/enemy/sunk"));
        }
        assertThat(server.match(seen.game().id()).at("/options/position").isNull())
                .isTrue();

        seen.game().second().ok("leave", Map.of());
        JsonNode last = seen.ann().until("state", state -> state.hasNonNull("end"));
        assertThat(last.at("/view/enemy/ships")).hasSize(10);
    }

    /** Plays the opening of a match in which Ann shoots first, and asks all that she can about it. */
    private static Seen annShootsAt(List<Integer> bobsBoard) {
        while (true) {
            String secret = Tokens.newToken();
            SocketIoClient ann = client();
            SocketIoClient bob =
                    new SocketIoClient(server.uri(), Transport.WEBSOCKET, Map.of("auth", Map.of("pid", secret)));
            String code = ann.ok("new-invite", entry("Ann", NORTH)).get("code").textValue();
            bob.ok("accept-invite", Map.of("code", code, "name", "Bob", "board", bobsBoard));
            Duel game = Duel.begun(ann, bob);
            if (game.first() == ann) {
                List.of(0, 1, 2, 3).forEach(cell -> game.shot(ann, cell, 3));
                game.shot(ann, 99, 1);
                ann.refused("SHOT_NOT_VALID", "set-step", Map.of("x", 5, "y", 0));
                game.shot(bob, 99, 1);
                ann.ok("set-step", Map.of("x", 0, "y", 0));
                bob.ok("chat", Map.of("text", "missed"));
                ann.next("chat");
                ann.drop();
                ann.reconnect(server.uri());
                ann.ok("history", Map.of());
                return new Seen(game, ann, secret);
            }
        }
    }

    /** Leaves out what differs by chance or the clock: ids, the seconds left, and the number online. */
    private static List<String> messages(Seen seen) {
        return seen.ann().transcript().stream()
                .filter(heard -> !heard.event().equals("playerCount"))
                .map(heard -> heard.toString().replaceAll("[0-9a-f]{20}", "id").replaceAll("\"timeout\":\\d+", ""))
                .toList();
    }
}
