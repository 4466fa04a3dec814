package dev.cellwar.server.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.Chance;
import dev.cellwar.core.Match;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Json;
import dev.cellwar.rules.cellwar.CellWar;
import dev.cellwar.rules.cellwar.CellWarMove;
import dev.cellwar.rules.cellwar.CellWarView;
import java.util.ArrayList;
import java.util.List;

/**
 * The requests of both players of one CellWar game after another. The game has no chance in it, so a copy
 * played here at random knows the legal moves, and the client spends no time on reading views.
 */
final class ScriptedGame {
    private static final CellWar RULES = new CellWar();

    private final Chance random;
    private final List<String> tokens = new ArrayList<>();
    private Match<CellWarMove, CellWarView> copy = Match.start(RULES, 0);
    private String id = "";

    ScriptedGame(long seed) {
        random = Chance.seeded(seed);
    }

    /** Returns whether the game has begun, so that the next request is a move. */
    boolean isPlaying() {
        return tokens.size() == RULES.seats();
    }

    byte[] nextRequest() {
        if (!isPlaying()) {
            return post(id.isEmpty() ? "create" : id + "/join", "", "");
        }
        Seat seat = copy.toAct();
        CellWarMove move = copy.observe(seat).sample(random);
        copy.play(seat, move);
        String token = tokens.get(seat.index());
        return move instanceof CellWarMove.Action
                ? post(id + "/action", token, Json.tree(move).toString())
                : post(id + "/end_turn", token, "");
    }

    /** Takes the body of a reply that was a success. */
    void accept(String body) {
        if (isPlaying() && !copy.isOver()) {
            return;
        }
        JsonNode reply = Json.parse(body);
        if (id.isEmpty()) {
            id = reply.get("game_id").textValue();
        } else if (!isPlaying()) {
            tokens.add(reply.get("player_token").textValue());
        } else if (reply.get("winner").equals(Json.tree(copy.reveal().winner()))) {
            startAgain();
        } else {
            throw new IllegalStateException("the server disagrees about the winner of " + id);
        }
    }

    void startAgain() {
        id = "";
        tokens.clear();
        copy = Match.start(RULES, 0);
    }

    private static byte[] post(String path, String token, String body) {
        return ("POST /game/" + path + " HTTP/1.1\r\nHost: localhost\r\nX-Player-Token: " + token
                        + "\r\nContent-Length: " + body.length() + "\r\n\r\n" + body)
                .getBytes(UTF_8);
    }
}
