package dev.cellwar.lab;

import dev.cellwar.core.BadInputException;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The numbers of the games that have been played, as runs. */
final class Ranges {
    record Range(long from, long games) {}

    private final NavigableMap<Long, Long> endByStart = new TreeMap<>();

    /** Adds a run, or throws a {@link BadInputException} if one of its games is here already. */
    void add(Range range) {
        BadInputException.requireRange("from", range.from, 0, Experiment.MOST_GAMES);
        BadInputException.requireRange("games", range.games, 1, 2 * Experiment.MOST_GAMES);
        long start = range.from;
        long end = start + range.games;
        Map.Entry<Long, Long> before = endByStart.lowerEntry(end);
        if (before != null && before.getValue() > start) {
            throw new BadInputException("the results overlap: games " + Math.max(start, before.getKey()) + " to "
                    + (Math.min(end, before.getValue()) - 1) + " would count twice");
        }
        Long later = endByStart.remove(end);
        endByStart.put(
                before != null && before.getValue() == start ? before.getKey() : start, later == null ? end : later);
    }

    List<Range> list() {
        return endByStart.entrySet().stream()
                .map(run -> new Range(run.getKey(), run.getValue() - run.getKey()))
                .toList();
    }
}
