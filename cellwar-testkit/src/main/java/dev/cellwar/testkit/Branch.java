package dev.cellwar.testkit;

import dev.cellwar.core.Chance;
import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Event;
import dev.cellwar.core.Match;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** One way in which a step or a set-up can go: the match after it, what was told, and how much was drawn. */
final class Branch<M, V> {
    final Match<M, V> match;

    private final List<Event> events = new ArrayList<>();
    private int draws;

    /** Sets a match up. */
    Branch(RuleSet<?, M, V> rules, ChanceSource source) {
        match = Match.start(rules, counting(source), events::add);
    }

    /** Takes a step in a copy, such as a fork or a disguise. */
    Branch(Function<ChanceSource, Match<M, V>> copy, Step<M> step, ChanceSource source) {
        match = copy.apply(counting(source));
        match.listen(events::add);
        step.takeIn(match);
    }

    private ChanceSource counting(ChanceSource source) {
        return (index, bound) -> {
            draws++;
            return source.draw(index, bound);
        };
    }

    int draws() {
        return draws;
    }

    /** Returns a source like another, but for one of the draws that this branch made. */
    ChanceSource withOneDrawChanged(ChanceSource source, Chance random) {
        int changed = random.below(draws);
        int shift = random.below(Integer.MAX_VALUE);
        return (index, bound) -> {
            long value = source.draw(index, bound);
            return (int) (index == changed && bound > 1 ? (value + 1 + shift % (bound - 1)) % bound : value);
        };
    }

    List<Record> heardBy(Seat seat) {
        return events.stream()
                .filter(event -> event.audience().contains(seat))
                .map(Event::fact)
                .toList();
    }

    boolean showsSameViewAs(Branch<M, V> other, Seat seat) {
        return JavaDifference.isSame(
                match.observe(seat).view(), other.match.observe(seat).view());
    }

    /** Returns whether a seat's view, and what hosts show everybody beside it, are the same in both. */
    boolean looksSameAs(Branch<M, V> other, Seat seat) {
        return standing(match).equals(standing(other.match)) && showsSameViewAs(other, seat);
    }

    static List<?> standing(Match<?, ?> match) {
        return Arrays.asList(match.acting(), match.outcome(), match.round());
    }
}
