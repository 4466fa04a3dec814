package dev.cellwar.lab.solving;

import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Entry;
import dev.cellwar.core.Match;
import dev.cellwar.core.Observation;
import dev.cellwar.core.Seat;
import dev.cellwar.lab.solving.InformationSet.Moment;
import dev.cellwar.lab.solving.graph.Hasher;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Plays a match's log again, to find all that one seat has seen, heard and done in it. */
final class Recollection {
    /** What the seat knew after one entry, with a hash of what it then saw. */
    private record Known<M, V>(List<Moment<M, V>> past, long sight) {}

    private Recollection() {}

    static <M, V> InformationSet<M, V> of(Match<M, V> match, Seat seat, Hasher hasher) {
        List<Entry<M>> log = match.log();
        List<Record> heard = new ArrayList<>();
        Match<M, V> copy = Match.resume(match.rules(), log.subList(0, 1), ChanceSource.scripted(), event -> {
            if (event.audience().contains(seat)) {
                heard.add(event.fact());
            }
        });
        List<Known<M, V>> byEntry = new ArrayList<>();
        Known<M, V> known = new Known<>(List.of(), 0);
        for (Entry<M> entry : log) {
            if (!byEntry.isEmpty()) {
                copy.apply(entry);
            }
            known = entry instanceof Entry.RolledBack<M> back
                    ? byEntry.get(back.length() - 1)
                    : after(known, entry, List.copyOf(heard), copy, seat, hasher);
            byEntry.add(known);
            heard.clear();
        }
        return new InformationSet<>(seat, List.copyOf(copy.observe(seat).moves()), known.past);
    }

    private static <M, V> Known<M, V> after(
            Known<M, V> before, Entry<M> entry, List<Record> heard, Match<M, V> match, Seat seat, Hasher hasher) {
        Observation<M, V> observation = match.observe(seat);
        Optional<M> move = entry instanceof Entry.Played<M> played && played.seat() == seat
                ? Optional.of(played.move())
                : Optional.empty();
        var moment = new Moment<M, V>(move, heard, observation.view(), match.acting(), match.round());
        long sight = hasher.hash(List.of(moment.view(), observation.moves(), moment.acting(), moment.round()));
        boolean isNoticed = before.past.isEmpty() || move.isPresent() || !heard.isEmpty() || sight != before.sight;
        return isNoticed
                ? new Known<>(
                        Stream.concat(before.past.stream(), Stream.of(moment)).toList(), sight)
                : before;
    }
}
