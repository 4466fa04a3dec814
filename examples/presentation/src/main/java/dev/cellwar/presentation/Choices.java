package dev.cellwar.presentation;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.Observation;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.text.Terminal;
import java.util.List;
import java.util.Optional;

/**
 * The moves that a page offers a seat.
 *
 * @param labels the rule set's words for each, if they were asked for
 * @param isComplete whether no other move is legal
 */
public record Choices(List<JsonNode> moves, Optional<List<String>> labels, boolean isComplete) {
    private static final int MOST_MOVES = 20_000;

    public static <M, V> Choices of(Observation<M, V> observation, boolean acts, Optional<Terminal<M, V>> words) {
        List<M> legal = acts ? observation.moves() : List.of();
        List<M> moves = legal.subList(0, Math.min(legal.size(), MOST_MOVES));
        return new Choices(
                moves.stream().map(Json::tagged).toList(),
                words.map(terminal -> moves.stream().map(terminal::describe).toList()),
                !acts || (observation.listsAllMoves() && moves.size() == legal.size()));
    }
}
