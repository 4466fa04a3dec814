package dev.cellwar.core.learning;

import dev.cellwar.core.BadInputException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers each move by its place in a list. */
final class ListEncoder<M, V> extends Encoder<M, V> {
    private final List<M> moves;
    private final Map<M, Integer> actionOf = new HashMap<>();

    ListEncoder(List<? extends M> everyMove, List<Integer> shape, Writer<V> writer) {
        super(everyMove.size(), shape, writer);
        moves = List.copyOf(everyMove);
        for (M move : moves) {
            if (actionOf.put(move, actionOf.size()) != null) {
                throw new IllegalArgumentException("the encoder lists the move " + move + " twice");
            }
        }
    }

    @Override
    public int action(V view, M move) {
        return actionOf.getOrDefault(move, NO_ACTION);
    }

    @Override
    public M move(V view, int action) {
        BadInputException.requireRange("an action", action, 0, actions() - 1);
        return moves.get(action);
    }
}
