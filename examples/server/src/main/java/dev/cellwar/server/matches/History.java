package dev.cellwar.server.matches;

import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Entry;
import dev.cellwar.core.Event;
import dev.cellwar.core.Match;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.presentation.NarratedEvent;
import dev.cellwar.server.host.HostedGame;
import dev.cellwar.server.host.MatchChange;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The latest events and notices that a seat, or every seat, has heard in a match. It is a socket's "journal". */
record History(String type, List<History.Line> lines) {
    static final int MOST_LINES = 1_000;

    /** An event or a notice. It is undone if a rollback took back the move that it tells of. */
    record Line(Optional<NarratedEvent> event, Optional<Map<String, Object>> notice, boolean undone) {
        static Line of(NarratedEvent event, boolean undone) {
            return new Line(Optional.of(event), Optional.empty(), undone);
        }

        static Line of(Map<String, Object> notice) {
            return new Line(Optional.empty(), Optional.of(notice), false);
        }
    }

    /** A line that is put into words only if it is among the latest, with the index of its entry in the log. */
    private record Heard(int entry, Function<Boolean, Line> line) {}

    History(List<Line> lines) {
        this("journal", lines);
    }

    /** Plays the match again to hear it, so that matches in memory need keep no events. */
    static History of(HostedGame game, Seats listeners) {
        if (!game.hasBegun()) {
            return new History(List.of());
        }
        List<Entry<Object>> log = game.replay().log();
        List<Event> events = new ArrayList<>();
        Match<Object, Object> again = Match.resume(game.rules(), log.subList(0, 1), ChanceSource.secure(), events::add);
        Deque<Heard> heard = new ArrayDeque<>();
        BitSet undone = new BitSet();
        for (int index = 0; index < log.size(); index++) {
            Entry<Object> entry = log.get(index);
            // A later rollback may log a departure again, with new draws.
            boolean departs = entry instanceof Entry.Left<Object> left
                    && !again.departed().contains(left.seat());
            if (index > 0) {
                again.apply(entry);
            }
            for (Event event : events) {
                if (event.audience().containsAll(listeners)) {
                    heard.add(new Heard(
                            index,
                            struck -> Line.of(NarratedEvent.of(event.fact(), SeatStates.terminal(game)), struck)));
                }
            }
            events.clear();
            if (departs && entry instanceof Entry.Left<Object> left) {
                for (Map<String, Object> notice : Notices.of(left, game)) {
                    heard.add(new Heard(index, struck -> Line.of(notice)));
                }
                if (left.turnUndone()) {
                    markLastTurn(log.subList(0, index), left.seat(), undone);
                }
            }
            while (heard.size() > MOST_LINES) {
                heard.removeFirst();
            }
        }
        return new History(heard.stream()
                .map(each -> each.line().apply(undone.get(each.entry())))
                .toList());
    }

    /** Marks the seat's moves at the end of a log, passing over departures and what is undone already. */
    private static void markLastTurn(List<Entry<Object>> log, Seat seat, BitSet undone) {
        for (int index = log.size() - 1; index > 0; index--) {
            if (log.get(index) instanceof Entry.Played<Object> played && played.seat() == seat) {
                undone.set(index);
            } else if (!undone.get(index) && !(log.get(index) instanceof Entry.Left)) {
                return;
            }
        }
    }

    /** Returns whether a change undid lines that were heard before. */
    static boolean isRewrittenBy(MatchChange change) {
        return change.departure().filter(Entry.Left::turnUndone).isPresent();
    }
}
