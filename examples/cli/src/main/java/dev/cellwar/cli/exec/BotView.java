package dev.cellwar.cli.exec;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cellwar.core.json.Json;
import dev.cellwar.rules.cellwar.CellWarView;
import java.util.List;

/** A view as programs read it. CellWar's units get the fields that bots for that game's original engine expect. */
final class BotView {
    private BotView() {}

    static JsonNode json(Object view) {
        JsonNode json = Json.tree(view);
        if (view instanceof CellWarView) {
            for (String list : List.of("my_units", "other_units", "neutral_units")) {
                json.path(list)
                        .forEach(unit -> ((ObjectNode) unit)
                                .put("type", typeName(unit.path("unit_type")))
                                .setAll((ObjectNode) unit.path("position")));
            }
        }
        return json;
    }

    /** Returns "Infantry", or "Fortification(2)" for a type with a counter. */
    private static String typeName(JsonNode type) {
        if (type.isTextual()) {
            return type.textValue();
        }
        String name = type.fieldNames().next();
        JsonNode counter = type.path(name).path("turns_standing");
        return counter.isMissingNode() ? name : name + "(" + counter + ")";
    }
}
