package dev.cellwar.testkit;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Chance;
import dev.cellwar.core.json.Json;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Moves that may never be legal: another constant of an enum, or a move with one number slightly off. */
final class NearMisses {
    private static final List<Integer> ERRORS = List.of(-2, -1, 1, 2, 100);

    private NearMisses() {}

    static <M> Optional<M> of(M move, Class<M> moveType, Chance random) {
        if (moveType.isEnum()) {
            return Optional.of(random.pick(List.of(moveType.getEnumConstants())));
        }
        ObjectNode json = (ObjectNode) Json.tagged(move);
        List<String> numbers = json.properties().stream()
                .filter(property -> property.getValue().isInt())
                .map(Map.Entry::getKey)
                .toList();
        if (numbers.isEmpty()) {
            return Optional.empty();
        }
        String key = random.pick(numbers);
        try {
            return Optional.of(
                    Json.readTagged(json.put(key, json.get(key).intValue() + random.pick(ERRORS)), moveType));
        } catch (BadInputException notAMove) {
            return Optional.empty();
        }
    }
}
