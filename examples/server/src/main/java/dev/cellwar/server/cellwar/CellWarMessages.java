package dev.cellwar.server.cellwar;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cellwar.core.Seat;
import dev.cellwar.server.host.HostedGame;
import dev.cellwar.server.host.LockedMatch;
import dev.cellwar.server.host.MatchChange;
import dev.cellwar.server.host.Tokens;
import dev.cellwar.server.host.Watch;
import java.util.function.Consumer;

/** The messages of one socket. A move under the fog sends none, or their number would count the enemy's units. */
final class CellWarMessages {
    private final LockedMatch locked;
    private final Seat seat;
    private final Consumer<Object> send;
    /** A digest, since a view of a large map is much to keep for every socket. */
    private String lastView = "";

    private boolean wasOnTurn;

    CellWarMessages(LockedMatch locked, Seat seat, Consumer<Object> send) {
        this.locked = locked;
        this.seat = seat;
        this.send = send;
    }

    Watch start() {
        tellState(locked.game());
        return locked.watch(seat, this::tell);
    }

    private void tell(MatchChange change) {
        change.departure().ifPresent(left -> {
            send.accept(
                    message("PlayerDisconnected").put("player_id", left.seat().number()));
            if (left.turnUndone()) {
                send.accept(message("Rollback"));
            }
        });
        tellState(change.game());
    }

    private void tellState(HostedGame game) {
        JsonNode view = CellWarViews.of(game, seat);
        String digest = Tokens.hash(view.toString());
        if (!digest.equals(lastView)) {
            lastView = digest;
            send.accept(message("StateUpdate").set("view", view));
        }
        boolean onTurn = game.acting().contains(seat);
        if (onTurn && !wasOnTurn) {
            send.accept(message("YourTurn"));
        }
        wasOnTurn = onTurn;
        if (game.isOver()) {
            send.accept(message("GameOver").put("winner", CellWarViews.winner(game)));
        }
    }

    private static ObjectNode message(String type) {
        return JsonNodeFactory.instance.objectNode().put("type", type);
    }
}
