package dev.cellwar.core;

import dev.cellwar.core.Faults.BadDraw;
import dev.cellwar.core.MatchLog.Gone;
import dev.cellwar.core.MatchLog.Redraw;
import dev.cellwar.core.MatchLog.Tick;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes an earlier state by playing a log again. The present state is not touched, so a failure harms nothing. */
final class Rebuilder<M, V> {
    private final MatchLog<M> log;
    private final MatchState<M, V> past;
    /** The redraws that the log already has for this change, when the change is being repeated. */
    private final int redrawsEnd;

    private int nextRedraw;

    private Rebuilder(MatchState<M, V> now, MatchLog<M> log) {
        this.log = log;
        past = now.opening(log);
        redrawsEnd = log.size();
        nextRedraw = log.redrawsBefore(redrawsEnd);
    }

    /** Returns the state that a whole log stands for. */
    static <M, V> MatchState<M, V> present(MatchState<M, V> now, MatchLog<M> log) {
        return new Rebuilder<>(now, log).play(log.size(), null);
    }

    /** Returns the state at a length, with later departures. Those that draw again add their draws to the log. */
    static <M, V> MatchState<M, V> goBack(MatchState<M, V> now, MatchLog<M> log, int length, MatchContext context) {
        Rebuilder<M, V> rebuilder = new Rebuilder<>(now, log);
        MatchState<M, V> past = rebuilder.play(length, context);
        if (rebuilder.nextRedraw < rebuilder.redrawsEnd) {
            throw new BadDraw(
                    "player " + log.seat(rebuilder.nextRedraw) + " has already left, and needs no more draws");
        }
        return past;
    }

    @SuppressWarnings("unchecked") // Whatever is not a mark was added as a move.
    private MatchState<M, V> play(int length, @Nullable MatchContext changing) {
        List<Integer> standing = StandingEntries.of(log, length);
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
