package dev.cellwar.lab;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cellwar.core.Seat;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * The totals of a simulation or a tournament. A game that the limit of moves stopped has no scores.
 *
 * @param moves the moves and steps of all games
 * @param unfinished the games that a limit or a forfeit left undecided
 * @param stoppedAtLimit those of them that the limit of moves stopped
 * @param seconds the time of play, summed over the runs
 * @param players in the order of entry; none in a sweep
 * @param bySeat the mean score of each seat; none in a sweep
 */
public record Summary(
        String rules,
        long seed,
        long games,
        long moves,
        long shortest,
        long longest,
        long draws,
        long unfinished,
        long stoppedAtLimit,
        double seconds,
        List<Standing> players,
        List<Estimate> bySeat) {
    /** One player's totals, and its mean score. */
    public record Standing(String name, long games, long wins, long forfeits, Estimate score) {}

    static Summary of(Plan plan, List<Tally> tallies, double seconds) {
        boolean isSweep = plan.kind() == Experiment.Kind.SWEEP;
        List<String> names = plan.setting(0).players();
        Counts all = new Counts(Math.max(Seat.MAX, names.size()));
        long[] games = new long[names.size()];
        List<Mean> byPlayer = Mean.several(isSweep ? 0 : names.size());
        List<Mean> bySeat = Mean.several(isSweep ? 0 : plan.setting(0).seats());
        List<List<Integer>> tables = plan.tables();
        for (int table = 0; table < tables.size(); table++) {
            Tally tally = tallies.get(table);
            List<Integer> places = tables.get(table);
            all.add(tally.counts.jsonForm(), places);
            for (int i = 0; i < bySeat.size(); i++) {
                games[places.get(i)] += tally.counts.games;
                byPlayer.get(places.get(i)).add(tally.byPlayer.get(i));
                bySeat.get(i).add(tally.bySeat.get(i));
            }
        }
        List<Standing> players = IntStream.range(0, byPlayer.size())
                .mapToObj(i -> new Standing(
                        names.get(i),
                        games[i],
                        all.wins[i],
                        all.forfeits[i],
                        byPlayer.get(i).estimate()))
                .toList();
        return new Summary(
                plan.rules(),
                plan.seed(),
                all.games,
                all.moves,
                Math.min(all.shortest, all.longest),
                all.longest,
                all.draws,
                all.unfinished,
                all.stoppedAtLimit,
                seconds,
                players,
                bySeat.stream().map(Mean::estimate).toList());
    }

    /** Returns the keys that every kind of experiment has in its JSON. */
    ObjectNode json() {
        return JsonNodeFactory.instance
                .objectNode()
                .put("rules", rules)
                .put("seed", seed)
                .put("games", games)
                .put("moves", moves)
                .put("seconds", seconds)
                .put("draws", draws)
                .put("unfinished", unfinished);
    }

    String describe() {
        return String.format(
                Locale.ROOT,
                "Games: %,d, of which %,d drawn and %,d unfinished. Moves a game: %.1f, from %,d to %,d. Seed: %d.",
                games,
                draws,
                unfinished,
                (double) moves / Math.max(1, games),
                shortest,
                longest,
                seed);
    }
}
