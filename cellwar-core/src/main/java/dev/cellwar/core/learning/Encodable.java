package dev.cellwar.core.learning;

import dev.cellwar.core.Match;
import dev.cellwar.core.RuleSet;
import java.util.List;
import java.util.Map;

/**
 * A rule set that agents can learn, as they do from Python.
 *
 * @param <M> a move
 * @param <V> a view
 */
public interface Encodable<M, V> {
    /**
     * Makes the usual encoder for these options. By default it is {@linkplain Encoder#derived derived} from the view.
     * It numbers every move if moves are an enum, and otherwise those that are legal at the first turn, which suits a
     * game that never has others.
     */
    @SuppressWarnings("unchecked") // A rule set's extras share its type arguments.
    default Encoder<M, V> encoder() {
        RuleSet<?, M, V> rules = (RuleSet<?, M, V>) this;
        if (rules.moveType().isEnum()) {
            return Encoder.derived(rules, List.of(rules.moveType().getEnumConstants()));
        }
        Match<M, V> match = Match.start(rules, 0);
        while (match.needsStep() && match.length() < SampleViews.MOST_A_MATCH) {
            match.step();
        }
        List<M> firstMoves = match.acting().list().stream()
                .flatMap(seat -> match.observe(seat).moves().stream())
                .distinct()
                .toList();
        return Encoder.derived(rules, firstMoves);
    }

    /** Makes the other encoders that a learner may ask for, by name. */
    default Map<String, Encoder<M, V>> otherEncoders() {
        return Map.of();
    }
}
