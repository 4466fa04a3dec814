package dev.cellwar.server.host;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.Entry;
import dev.cellwar.core.Match;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.replay.Replay;
import dev.cellwar.examples.pig.Pig;
import dev.cellwar.server.fixtures.Client;
import dev.cellwar.server.fixtures.Player;
import java.util.ArrayList;
import java.util.List;

/** Plays both seats of a game of Pig, and keeps all that the server acknowledged, dice included. */
final class Ledger {
    private static final int HOLD_AT = 20;

    private final List<Player> players;
    private final List<JsonNode> acknowledged = new ArrayList<>();
    private final int[] movesMade = new int[2];
    private JsonNode state;

    Ledger(Client client) {
        String id = client.create("{'rules': 'pig'}");
        players = List.of(client.join(id), client.join(id));
        state = players.get(0).state();
    }

    boolean isOver() {
        return !state.at("/match/outcome").isNull();
    }

    /** Makes the next move. If its reply is lost, the next call repeats it under the same key. */
    void move(Client client) {
        int mover = state.at("/acting/0").intValue() - 1;
        String type = state.at("/view/turn_points").intValue() < HOLD_AT ? "roll" : "hold";
        JsonNode reply = players.get(mover)
                .via(client)
                .play("{'type': '" + type + "'}", "Idempotency-Key", "move " + acknowledged.size())
                .ok();
        assertThat(reply.get("moves_made").intValue()).isEqualTo(++movesMade[mover]);
        acknowledged.add(reply.get("view"));
        state = reply;
    }

    /** Finishes the game, and checks that its replay is exactly what was acknowledged. */
    void audit(Client client) {
        while (!isOver()) {
            move(client);
        }
        byte[] file = client.get("/matches/" + players.get(0).id() + "/replay")
                .response()
                .body();
        Replay<Pig.Move, Pig.State> replay = Replay.read(file, new Pig());
        Match<Pig.Move, Pig.State> match = replay.opening();
        List<JsonNode> stored = new ArrayList<>();
        for (Entry<Pig.Move> entry : replay.log().subList(1, replay.log().size())) {
            match.apply(entry);
            stored.add(Json.tree(match.reveal()));
        }
        assertThat(stored).isEqualTo(acknowledged);
    }
}
