package dev.cellwar.cli.solving;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Json;
import dev.cellwar.lab.solving.InformationSet;
import dev.cellwar.lab.solving.Policy;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One decision of a strategy as JSON: what the seat knows, and the odds of its moves. */
final class StrategyLine {
    private record Change(Optional<JsonNode> move, List<JsonNode> heard, Object view) {}

    private record Choice(JsonNode move, double odds) {}

    private record Line(Seat seat, List<Change> past, List<Choice> moves) {}

    private StrategyLine() {}

    static <M, V> JsonNode of(InformationSet<M, V> known, Policy<M, V> policy) {
        Map<M, Double> odds = policy.weights(known);
        return Json.tree(new Line(
                known.seat(),
                known.past().stream()
                        .map(moment -> new Change(
                                moment.move().map(Json::tagged),
                                moment.heard().stream().map(Json::tagged).toList(),
                                moment.view()))
                        .toList(),
                known.moves().stream()
                        .map(move -> new Choice(Json.tagged(move), odds.getOrDefault(move, 0.0)))
                        .toList()));
    }
}
