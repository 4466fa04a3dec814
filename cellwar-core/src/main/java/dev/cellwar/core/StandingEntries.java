package dev.cellwar.core;

import dev.cellwar.core.MatchLog.Leave;
import dev.cellwar.core.MatchLog.Redraw;
import dev.cellwar.core.MatchLog.Rollback;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Which entries of a log still count after its rollbacks. */
final class StandingEntries {
    private StandingEntries() {}

    /**
     * Returns the entries, of the log's first {@code size}, that shape the state after going back to a length. Later
     * departures stand, each as the entry that holds its present draws. The list begins with the last move or step that
     * is far enough back, or else with the start.
     */
    static List<Integer> of(MatchLog<?> log, int length, int size, IntPredicate isFarEnough) {
        List<Integer> kept = new ArrayList<>();
        Map<Seat, Integer> redraws = new EnumMap<>(Seat.class);
        int undoneFrom = length;
        boolean redrawsCount = false;
        int index = size - 1;
        while (index >= 0) {
            Object item = log.item(index);
            boolean undone = index >= undoneFrom;
            if (item instanceof Redraw) {
                if (redrawsCount) {
                    redraws.putIfAbsent(log.seat(index), index);
                }
            } else if (item instanceof Leave leave) {
                kept.add(redraws.getOrDefault(log.seat(index), index));
                redrawsCount = !undone && leave.target() < index;
                // A departure stands, and so does the undoing of its turn.
                undoneFrom = Math.min(undoneFrom, leave.target());
            } else if (item instanceof Rollback rollback) {
                redrawsCount = !undone;
                undoneFrom = undone ? undoneFrom : rollback.target();
            } else {
                redrawsCount = false;
                if (!undone) {
                    kept.add(index);
                    if (isFarEnough.test(index)) {
                        break;
                    }
                }
            }
            // Of what is undone, only departures count.
            boolean skips = !redrawsCount && index > undoneFrom;
            index = skips ? Math.max(undoneFrom - 1, log.leaveBefore(index)) : index - 1;
        }
        Collections.reverse(kept);
        return kept;
    }

    /** Returns whether a standing departure, with no move after it, now falls on another state than it drew for. */
    static boolean isMoved(MatchLog<?> log, List<Integer> standing, int position) {
        if (!standing.subList(position, standing.size()).stream().allMatch(log::isDeparture)) {
            return false;
        }
        int change = standing.get(position);
        while (log.item(change) instanceof Redraw) {
            change++;
        }
        // A move is always played on the same entries, so the two need only agree from the last move on.
        int lastMove = position;
        while (log.isDeparture(standing.get(lastMove))) {
            lastMove--;
        }
        List<Integer> since = standing.subList(lastMove, position + 1);
        List<Integer> then = of(log, change + 1, change + 1, move -> true);
        return then.size() < since.size() || !then.subList(0, since.size()).equals(since);
    }

    /** Returns where the latest run of standing moves by this seat began, or the size if another moved last. */
    static int turnStart(MatchLog<?> log, Seat seat) {
        int start = log.size();
        List<Integer> standing =
                of(log, log.size(), log.size(), index -> !log.isMove(index) || log.seat(index) != seat);
        for (int i = standing.size() - 1; i >= 0; i--) {
            int index = standing.get(i);
            if (log.isMove(index) && log.seat(index) == seat) {
                start = index;
            } else if (!log.isDeparture(index)) {
                break;
            }
        }
        return start;
    }

    /** Returns the log's length after each run of standing moves by one seat, but not a run still going on. */
    static List<Integer> turnEnds(MatchLog<?> log, Seats acting) {
        List<Integer> ends = new ArrayList<>();
        @Nullable Seat mover = null;
        for (int index : of(log, log.size(), log.size(), move -> false)) {
            if (log.isMove(index)) {
                if (log.seat(index) == mover) {
                    ends.remove(ends.size() - 1);
                }
                mover = log.seat(index);
                ends.add(index + 1);
            }
        }
        return List.copyOf(mover != null && acting.contains(mover) ? ends.subList(0, ends.size() - 1) : ends);
    }
}
