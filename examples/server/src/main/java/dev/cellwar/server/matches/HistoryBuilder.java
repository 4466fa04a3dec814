package dev.cellwar.server.matches;

import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Entry;
import dev.cellwar.core.Event;
import dev.cellwar.core.Match;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.presentation.NarratedEvent;
import dev.cellwar.server.host.HostedGame;
import dev.cellwar.server.host.Plugins;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Plays a match again to hear its {@link History}, so that matches in memory need keep no events. It works on a copy,
 * which one thread after another may take further.
 */
final class HistoryBuilder {
    private final Plugins plugins;
    private final RuleSet<?, Object, Object> rules;
    private final Seats listeners;
    private final List<Event> events = new ArrayList<>();
    private final BitSet undone = new BitSet();

    /** Only the latest are put into words, at the end. */
    private final Deque<Function<HostedGame, List<History.Line>>> heard = new ArrayDeque<>();

    private List<Entry<Object>> log;
    private @Nullable Match<Object, Object> again;
    private int played;

    /** Takes a match that is in use. */
    HistoryBuilder(Plugins plugins, HostedGame game, Seats listeners) {
        this.plugins = plugins;
        this.listeners = listeners;
        rules = game.rules();
        log = logOf(game);
    }

    private static List<Entry<Object>> logOf(HostedGame game) {
        return game.hasBegun() ? game.replay().log() : List.of();
    }

    RuleSet<?, ?, ?> rules() {
        return rules;
    }

    /** Returns whether it has played all that the match had when it last saw it. */
    boolean isDone() {
        return played == log.size();
    }

    /** Plays on, until it is done or so much time has passed. */
    HistoryBuilder playFor(long nanos) {
        long begunAt = System.nanoTime();
        while (!isDone() && System.nanoTime() - begunAt < nanos) {
            playNext();
        }
        return this;
    }

    /** Plays the rest of a match that is in use, and returns its history. */
    History finish(HostedGame game) {
        log = logOf(game);
        playFor(Long.MAX_VALUE);
        List<History.Line> lines = new ArrayList<>();
        for (Function<HostedGame, List<History.Line>> each : heard) {
            plugins.enter(rules);
            lines.addAll(each.apply(game));
        }
        return new History(lines.subList(Math.max(0, lines.size() - History.MOST_LINES), lines.size()));
    }

    private void playNext() {
        // Each entry has the time that it had when it was made.
        plugins.enter(rules);
        int index = played++;
        Entry<Object> entry = log.get(index);
        Seats departed = Seats.NONE;
        if (again == null) {
            again = Match.resume(rules, List.of(entry), ChanceSource.secure(), events::add);
        } else {
            departed = again.departed();
            again.apply(entry);
        }
        for (Event event : events) {
            if (event.audience().containsAll(listeners)) {
                heard.add(game ->
                        List.of(History.Line.of(NarratedEvent.of(event.fact(), Words.of(game)), undone.get(index))));
            }
        }
        events.clear();
        // A later rollback may log a departure again, with new draws.
        if (entry instanceof Entry.Left<Object> left && !departed.contains(left.seat())) {
            heard.add(game ->
                    Notices.of(left, game).stream().map(History.Line::of).toList());
            if (left.turnUndone()) {
                markTurnBefore(index, left.seat());
            }
        }
        while (heard.size() > History.MOST_LINES) {
            heard.removeFirst();
        }
    }

    /** Marks a seat's run of moves before an entry, passing over departures and what is undone already. */
    private void markTurnBefore(int end, Seat seat) {
        for (int index = end - 1; index > 0; index--) {
            if (log.get(index) instanceof Entry.Played<Object> move && move.seat() == seat) {
                undone.set(index);
            } else if (!undone.get(index) && !(log.get(index) instanceof Entry.Left)) {
                return;
            }
        }
    }
}
