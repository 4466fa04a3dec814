package dev.cellwar.core;

import dev.cellwar.core.Faults.BadDraw;
import dev.cellwar.core.MatchLog.Gone;
import dev.cellwar.core.MatchLog.Redraw;
import dev.cellwar.core.MatchLog.Tick;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes an earlier state by playing a log again, from the nearest checkpoint. The present state is not touched, so a
 * failure harms nothing.
 */
final class Rebuilder<M, V> {
    private final MatchLog<M> log;
    private final Checkpoints<M, V> checkpoints;
    private final List<Integer> standing;
    private final int gap;
    private final MatchState<M, V> past;
    /** The redraws that the log already has for this change, when the change is being repeated. */
    private final int redrawsEnd;

    private int nextRedraw;

    private Rebuilder(MatchState<M, V> now, MatchLog<M> log, int length, int size) {
        this.log = log;
        checkpoints = log.checkpoints();
        standing = StandingEntries.of(log, length, size, checkpoints::has);
        gap = checkpoints.beginPass(standing.size() - 1, now);
        MatchState<M, V> restored = checkpoints.restore(standing.get(0));
        past = restored != null ? restored : now.opening(log);
        redrawsEnd = size;
        nextRedraw = log.redrawsBefore(redrawsEnd);
    }

    /** Returns the state that the log's first entries stand for. */
    static <M, V> MatchState<M, V> at(MatchState<M, V> now, MatchLog<M> log, int length) {
        return new Rebuilder<>(now, log, length, length).play(null);
    }

    /** Returns the state at a length, with later departures. Those that draw again add their draws to the log. */
    static <M, V> MatchState<M, V> goBack(MatchState<M, V> now, MatchLog<M> log, int length, MatchContext context) {
        Rebuilder<M, V> rebuilder = new Rebuilder<>(now, log, length, log.size());
        MatchState<M, V> past = rebuilder.play(context);
        if (rebuilder.nextRedraw < rebuilder.redrawsEnd) {
            throw new BadDraw(
                    "player " + log.seat(rebuilder.nextRedraw) + " has already left, and needs no more draws");
        }
        return past;
    }

    @SuppressWarnings("unchecked") // Whatever is not a mark was added as a move.
    private MatchState<M, V> play(@Nullable MatchContext changing) {
        for (int position = 1; position < standing.size(); position++) {
            int index = standing.get(position);
            Object item = log.item(index);
            if (changing != null && item instanceof Gone gone && StandingEntries.isMoved(log, standing, position)) {
                standing.set(position, leaveAgain(index, gone.departure(), changing));
            } else if (item instanceof Gone gone) {
                past.leave(log.seat(index), gone.departure(), repeating(index));
            } else if (item == Tick.STEP) {
                past.step(repeating(index));
            } else {
                past.play(log.seat(index), (M) item, repeating(index));
            }
            if (position % gap == 0 && !(item instanceof Gone)) {
                checkpoints.keep(index, past);
            }
        }
        return past;
    }

    /** Returns the entry that holds the departure's draws from now on. */
    private int leaveAgain(int index, Departure departure, MatchContext changing) {
        Seat seat = log.seat(index);
        if (nextRedraw < redrawsEnd && log.seat(nextRedraw) == seat) {
            MatchContext recorded = repeating(nextRedraw);
            recorded.useRecorded(log.draws(nextRedraw));
            past.leave(seat, departure, recorded);
            recorded.requireRecordedUsed();
            return nextRedraw++;
        }
        if (changing.isRecorded()) {
            past.leave(seat, departure, repeating(index));
            return index;
        }
        int draws = log.drawCount();
        past.leave(seat, departure, changing);
        changing.dropEvents();
        if (log.drawCount() == draws) {
            return index;
        }
        log.add(new Redraw(departure), seat);
        return log.size() - 1;
    }

    private MatchContext repeating(int index) {
        return MatchContext.repeating(log.draws(index));
    }
}
