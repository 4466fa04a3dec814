package dev.cellwar.server.cellwar;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Json;
import dev.cellwar.server.host.HostedGame;
import dev.cellwar.server.host.LockedMatch;

/** The rule set's view, with what only the host knows: that the game has not begun, or was stopped. */
final class CellWarViews {
    private CellWarViews() {}

    static JsonNode of(LockedMatch locked, Seat seat) {
        HostedGame game = locked.game();
        ObjectNode view = (ObjectNode) Json.tree(locked.view(seat));
        if (!game.hasBegun()) {
            view.put("current_player", 0);
        }
        if (game.isOver()) {
            // A client polls until there is a winner, so an end without one must not look like null.
            view.put("winner", winner(game));
        }
        if (game.acting().isEmpty()) {
            view.get("my_units").forEach(unit -> removeActions((ObjectNode) unit));
        }
        return view;
    }

    private static void removeActions(ObjectNode unit) {
        unit.putArray("valid_actions");
        if (unit.has("orders")) {
            unit.putArray("orders");
        }
    }

    static int winner(HostedGame game) {
        return game.outcome().flatMap(Outcome::winner).map(Seat::number).orElse(0);
    }
}
