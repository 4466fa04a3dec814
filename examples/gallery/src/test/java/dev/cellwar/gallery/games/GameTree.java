package dev.cellwar.gallery.games;

import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Match;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Counts a small game by walking every deal and move. Seats that may act at once move in order. */
final class GameTree<M, V> {
    final Set<V> positions = new HashSet<>();
    /** What a seat has seen and done, each time that it is to act. */
    final Set<List<Object>> informationSets = new HashSet<>();

    long games;
    double firstSeatsTotal;

    GameTree(RuleSet<?, M, V> rules) {
        Set<V> deals = new HashSet<>();
        for (Match<M, V> match : everyWay(source -> Match.start(rules, source))) {
            if (deals.add(match.reveal())) {
                walk(
                        match,
                        Seat.first(rules.seats()).stream().map(List::<Object>of).toList());
            }
        }
    }

    /** Counts through the draws as an odometer does. */
    private static <T> List<T> everyWay(Function<ChanceSource, T> play) {
        List<T> results = new ArrayList<>();
        List<int[]> digits = new ArrayList<>();
        do {
            results.add(play.apply((index, bound) -> {
                if (index == digits.size()) {
                    digits.add(new int[] {0, bound});
                }
                return digits.get(index)[0];
            }));
            while (!digits.isEmpty() && ++digits.get(digits.size() - 1)[0] == digits.get(digits.size() - 1)[1]) {
                digits.remove(digits.size() - 1);
            }
        } while (!digits.isEmpty());
        return results;
    }

    private void walk(Match<M, V> match, List<List<Object>> pasts) {
        positions.add(match.reveal());
        if (match.isOver()) {
            games++;
            firstSeatsTotal += match.scores().orElseThrow().of(Seat.FIRST);
            return;
        }
        Seat mover = match.toAct();
        List<List<Object>> seen = Seat.first(pasts.size()).stream()
                .map(seat ->
                        List.of(pasts.get(seat.index()), match.observe(seat).view()))
                .toList();
        informationSets.add(seen.get(mover.index()));
        for (M move : match.observe(mover).moves()) {
            Match<M, V> next = match.fork(ChanceSource.scripted());
            next.play(mover, move);
            List<List<Object>> after = new ArrayList<>(seen);
            after.set(mover.index(), List.of(seen.get(mover.index()), move));
            walk(next, after);
        }
    }
}
