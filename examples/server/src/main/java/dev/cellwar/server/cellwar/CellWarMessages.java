package dev.cellwar.server.cellwar;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cellwar.core.Seat;
import dev.cellwar.server.host.HostedGame;
import dev.cellwar.server.host.LockedMatch;
import dev.cellwar.server.host.MatchChange;
import dev.cellwar.server.web.FeedMessages;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The messages of a socket under {@code /game}. */
final class CellWarMessages implements FeedMessages<JsonNode> {
    private final LockedMatch locked;
    private final Seat seat;
    private boolean wasOnTurn;

    CellWarMessages(LockedMatch locked, Seat seat) {
        this.locked = locked;
        this.seat = seat;
    }

    @Override
    public JsonNode view() {
        return CellWarViews.of(locked, seat);
    }

    @Override
    public List<Object> messages(JsonNode view, boolean viewChanged, Optional<MatchChange> change) {
        HostedGame game = locked.game();
        List<Object> messages = new ArrayList<>();
        change.flatMap(MatchChange::departure).ifPresent(left -> {
            messages.add(
                    message("PlayerDisconnected").put("player_id", left.seat().number()));
            if (left.turnUndone()) {
                messages.add(message("Rollback"));
            }
        });
        if (viewChanged) {
            messages.add(message("StateUpdate").set("view", view));
        }
        boolean onTurn = game.acting().contains(seat);
        if (onTurn && !wasOnTurn) {
            messages.add(message("YourTurn"));
        }
        wasOnTurn = onTurn;
        if (game.isOver()) {
            messages.add(message("GameOver").put("winner", CellWarViews.winner(game)));
        }
        return messages;
    }

    private static ObjectNode message(String type) {
        return JsonNodeFactory.instance.objectNode().put("type", type);
    }
}
