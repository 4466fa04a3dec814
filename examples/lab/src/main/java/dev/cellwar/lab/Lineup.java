package dev.cellwar.lab;

import dev.cellwar.core.RuleSet;
import java.util.Arrays;
import java.util.List;

/**
 * Rules with their options, and who plays by them.
 *
 * @param <M> a move
 * @param <V> a view
 */
public record Lineup<M, V>(RuleSet<?, M, V> rules, List<Entrant<M, V>> entrants) {
    /** Copies the list. */
    public Lineup {
        entrants = List.copyOf(entrants);
    }

    /** Enters bots by name. */
    public static <M, V> Lineup<M, V> of(RuleSet<?, M, V> rules, String... bots) {
        return new Lineup<>(
                rules,
                Arrays.stream(bots).map(name -> Entrant.named(rules, name)).toList());
    }

    List<String> names() {
        return entrants.stream().map(Entrant::name).toList();
    }
}
