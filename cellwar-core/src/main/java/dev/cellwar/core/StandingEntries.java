package dev.cellwar.core;

import dev.cellwar.core.MatchLog.Leave;
import dev.cellwar.core.MatchLog.Redraw;
import dev.cellwar.core.MatchLog.Rollback;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which entries of a log still count after its rollbacks. */
final class StandingEntries {
    private StandingEntries() {}

    /**
     * Returns the entries that shape the state after going back to a length. Later departures stand,
     * each as the entry that holds its present draws.
     */
    static List<Integer> of(MatchLog<?> log, int length) {
        return of(log, length, log.size());
    }

    private static List<Integer> of(MatchLog<?> log, int length, int size) {
        List<Integer> kept = new ArrayList<>();
        Map<Seat, Integer> redraws = new EnumMap<>(Seat.class);
        int undoneFrom = length;
        boolean redrawsCount = false;
        for (int index = size - 1; index >= 0; index--) {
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
                }
            }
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
        List<Integer> then = of(log, change + 1, change + 1);
        return then.size() <= position || !then.subList(0, position + 1).equals(standing.subList(0, position + 1));
    }

    /** Returns where the latest run of standing moves by this seat began, or the size if another moved last. */
    static int turnStart(MatchLog<?> log, Seat seat) {
        int start = log.size();
        List<Integer> standing = of(log, log.size());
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
        for (int index : of(log, log.size())) {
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
