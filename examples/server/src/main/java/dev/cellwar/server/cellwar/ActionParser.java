package dev.cellwar.server.cellwar;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.json.Json;
import dev.cellwar.rules.cellwar.CellWarMove;
import dev.cellwar.rules.cellwar.Direction;
import java.util.Optional;

/** Reads an action in either of its two forms, where the vector alone decides what the unit does, or a choice. */
final class ActionParser {
    private enum ActionType {
        MOVE,
        ATTACK,
        PRODUCE,
        STAY
    }

    private enum Compass {
        N(Direction.NORTH),
        NE(Direction.NORTH_EAST),
        E(Direction.EAST),
        SE(Direction.SOUTH_EAST),
        S(Direction.SOUTH),
        SW(Direction.SOUTH_WEST),
        W(Direction.WEST),
        NW(Direction.NORTH_WEST);

        final Direction direction;

        Compass(Direction direction) {
            this.direction = direction;
        }
    }

    private record NamedAction(ActionType type, Optional<Compass> direction) {}

    private record NamedActionRequest(int unitId, NamedAction action) {}

    private ActionParser() {}

    static CellWarMove read(ObjectNode body) {
        if (body.path("type").asText().equals("choice") && body.has("ability")) {
            return Json.read(body.retain("unit_id", "dx", "dy", "ability"), CellWarMove.Choice.class);
        }
        JsonNode action = body.path("action");
        if (action.isMissingNode() || action.isNull()) {
            return Json.read(body.retain("unit_id", "dx", "dy"), CellWarMove.Action.class);
        }
        if (action instanceof ObjectNode named) {
            named.retain("type", "direction");
        }
        NamedActionRequest request = Json.read(body.retain("unit_id", "action"), NamedActionRequest.class);
        return new CellWarMove.Action(request.unitId(), direction(request.action()));
    }

    private static Direction direction(NamedAction named) {
        if (named.type() == ActionType.STAY) {
            return Direction.STAY;
        }
        return named.direction()
                .orElseThrow(() -> new BadInputException("action: direction: expected N, NE, E, SE, S, SW, W or NW"))
                .direction;
    }
}
