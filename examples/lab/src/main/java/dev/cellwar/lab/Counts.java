package dev.cellwar.lab;

import dev.cellwar.core.Outcome;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.JsonForm;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Whole numbers about games, whose sums do not depend on their order. Players go by their place at the table. */
final class Counts implements JsonForm<Counts.Stored> {
    record Stored(
            long games,
            long moves,
            long shortest,
            long longest,
            long draws,
            long unfinished,
            long stoppedAtLimit,
            List<Long> wins,
            List<Long> forfeits) {}

    final long[] wins;
    final long[] forfeits;
    long games;
    long moves;
    long shortest = Integer.MAX_VALUE;
    long longest;
    long draws;
    long unfinished;
    long stoppedAtLimit;

    Counts(int players) {
        wins = new long[players];
        forfeits = new long[players];
    }

    public static Counts fromJson(Stored stored) {
        Counts counts = new Counts(stored.wins.size());
        Tally.requireSize(stored.forfeits, stored.wins.size());
        counts.add(stored, IntStream.range(0, stored.wins.size()).boxed().toList());
        return counts;
    }

    void add(GameResult game) {
        games++;
        moves += game.moves();
        shortest = Math.min(shortest, game.moves());
        longest = Math.max(longest, game.moves());
        Outcome outcome = game.outcome().orElse(null);
        stoppedAtLimit += outcome == null ? 1 : 0;
        unfinished += outcome == null || outcome.kind() == Outcome.Kind.UNFINISHED ? 1 : 0;
        draws += outcome != null && outcome.kind() == Outcome.Kind.DRAW ? 1 : 0;
        for (int index = 0; index < wins.length; index++) {
            Seat seat = Seat.of(index + 1);
            int player = game.seating().get(index);
            wins[player] += outcome != null && outcome.winners().contains(seat) ? 1 : 0;
            forfeits[player] += game.forfeited().contains(seat) ? 1 : 0;
        }
    }

    /** Adds other counts, whose players have these places here. */
    void add(Stored other, List<Integer> places) {
        Tally.requireSize(other.wins, places.size());
        games += other.games;
        moves += other.moves;
        shortest = Math.min(shortest, other.shortest);
        longest = Math.max(longest, other.longest);
        draws += other.draws;
        unfinished += other.unfinished;
        stoppedAtLimit += other.stoppedAtLimit;
        for (int player = 0; player < places.size(); player++) {
            wins[places.get(player)] += other.wins.get(player);
            forfeits[places.get(player)] += other.forfeits.get(player);
        }
    }

    @Override
    public Stored jsonForm() {
        return new Stored(
                games,
                moves,
                shortest,
                longest,
                draws,
                unfinished,
                stoppedAtLimit,
                Arrays.stream(wins).boxed().toList(),
                Arrays.stream(forfeits).boxed().toList());
    }
}
