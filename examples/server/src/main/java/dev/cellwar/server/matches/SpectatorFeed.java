package dev.cellwar.server.matches;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.Cancellation;
import dev.cellwar.core.RefusedException;
import dev.cellwar.core.Seats;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.text.Ink;
import dev.cellwar.presentation.NarratedEvent;
import dev.cellwar.server.host.Host;
import dev.cellwar.server.host.HostedGame;
import dev.cellwar.server.host.MatchChange;
import dev.cellwar.server.host.RefusalCode;
import dev.cellwar.server.host.Watcher;
import dev.cellwar.server.web.FeedSocket;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One match as its spectators on this server see it. The match pays for one view after each change, however many they
 * are: they read a copy, and their sockets are written to on another thread, which skips states if it falls behind.
 */
final class SpectatorFeed implements Watcher {
    private static final Logger LOG = LoggerFactory.getLogger(SpectatorFeed.class);

    // Roughly what they hold as trees of JSON.
    private static final int VALUE_BYTES = 64;
    private static final int LINE_BYTES = 512;

    private record State(MatchSummary match, Seats acting, Optional<JsonNode> view, Optional<String> text) {}

    record Snapshot(
            MatchSummary match,
            Seats acting,
            Optional<JsonNode> view,
            Optional<String> text,
            List<NarratedEvent> events) {}

    private record Delivery(Object message, List<FeedSocket> readers) {}

    private final Host host;
    private final Executor sender;
    private final Set<FeedSocket> sockets = ConcurrentHashMap.newKeySet();

    // Guarded by this.
    private final Deque<History.Line> lines = new ArrayDeque<>();
    private final List<History.Line> unsent = new ArrayList<>();
    private final Set<FeedSocket> needHistory = new HashSet<>();
    private State state;
    private boolean stateUnsent;
    private boolean sendQueued;

    private volatile int viewValues;
    private volatile Optional<RefusedException> failure = Optional.empty();

    /** Takes a match that is in use. */
    SpectatorFeed(Host host, HostedGame game, HistoryBuilder history, Executor sender) {
        this.host = host;
        this.sender = sender;
        state = stateOf(game);
        lines.addAll(history.finish(game).lines());
    }

    static Seats everyone(HostedGame game) {
        return Seats.first(game.rules().seats());
    }

    private State stateOf(HostedGame game) {
        Optional<Object> view = game.hasBegun() ? game.spectate() : Optional.empty();
        viewValues = view.map(host.sizes()::checkView).orElse(0);
        return new State(
                MatchSummary.of(game, host),
                game.acting(),
                view.map(Json::tree),
                Words.of(game).flatMap(terminal -> view.map(shown -> terminal.render(shown, Ink.PLAIN))));
    }

    synchronized Snapshot snapshot() {
        List<NarratedEvent> events = lines.stream()
                .filter(line -> !line.undone())
                .flatMap(line -> line.event().stream())
                .toList();
        return new Snapshot(state.match(), state.acting(), state.view(), state.text(), events);
    }

    /** Returns false if the match has its most spectators. */
    synchronized boolean add(FeedSocket socket, int most) {
        if (failure.isPresent()) {
            throw failure.get();
        }
        if (sockets.size() >= most) {
            return false;
        }
        sockets.add(socket);
        needHistory.add(socket);
        queueSend();
        return true;
    }

    /** Returns whether the socket was there. */
    boolean remove(FeedSocket socket) {
        return sockets.remove(socket);
    }

    boolean hasSockets() {
        return !sockets.isEmpty();
    }

    /** Returns an estimate of the heap that it holds. */
    synchronized long bytes() {
        return (long) viewValues * VALUE_BYTES + (long) lines.size() * LINE_BYTES;
    }

    boolean isLost() {
        return failure.isPresent();
    }

    @Override
    public void changed(MatchChange change) {
        if (isLost()) {
            return;
        }
        HostedGame game = change.game();
        try {
            List<History.Line> heard = new ArrayList<>();
            Update.eventsFor(everyone(game), change).forEach(event -> heard.add(History.Line.of(event, false)));
            Notices.of(change).forEach(notice -> heard.add(History.Line.of(notice)));
            Optional<History> rewritten = History.isRewrittenBy(change)
                    ? Optional.of(new HistoryBuilder(host.plugins(), game, everyone(game)).finish(game))
                    : Optional.empty();
            take(stateOf(game), heard, rewritten);
        } catch (RuntimeException | Error e) {
            Cancellation.check();
            // The players go on, and the cause could quote a secret.
            LOG.warn(
                    "match {} cannot be shown to spectators: {}",
                    game.id(),
                    e.getClass().getName());
            lost(RefusalCode.RULES_FAILED.because("the match cannot be shown to spectators"));
        }
    }

    private synchronized void take(State next, List<History.Line> heard, Optional<History> rewritten) {
        // A move that spectators cannot see must send nothing, or the number of messages would tell of it.
        if (next.equals(state) && heard.isEmpty()) {
            return;
        }
        state = next;
        stateUnsent = true;
        unsent.addAll(heard);
        lines.addAll(heard);
        while (lines.size() > History.MOST_LINES) {
            lines.removeFirst();
        }
        rewritten.ifPresent(history -> {
            lines.clear();
            lines.addAll(history.lines());
        });
        if (rewritten.isPresent() || unsent.size() > History.MOST_LINES) {
            unsent.clear();
            needHistory.addAll(sockets);
        }
        queueSend();
    }

    private synchronized void queueSend() {
        if (!sendQueued) {
            sendQueued = true;
            sender.execute(this::send);
        }
    }

    private void send() {
        for (Delivery delivery : takeUnsent()) {
            String text = Json.tree(delivery.message()).toString();
            delivery.readers().forEach(socket -> socket.sendText(text));
        }
    }

    private synchronized List<Delivery> takeUnsent() {
        List<Delivery> deliveries = new ArrayList<>();
        List<FeedSocket> upToDate =
                sockets.stream().filter(socket -> !needHistory.contains(socket)).toList();
        if (stateUnsent && !upToDate.isEmpty()) {
            Update update = new Update(
                    state,
                    unsent.stream().flatMap(line -> line.event().stream()).toList(),
                    unsent.stream().flatMap(line -> line.notice().stream()).toList());
            deliveries.add(new Delivery(update, upToDate));
        }
        if (!needHistory.isEmpty()) {
            List<FeedSocket> behind = List.copyOf(needHistory);
            deliveries.add(new Delivery(new History(List.copyOf(lines)), behind));
            deliveries.add(new Delivery(new Update(state, List.of(), List.of()), behind));
        }
        needHistory.clear();
        unsent.clear();
        stateUnsent = false;
        sendQueued = false;
        return deliveries;
    }

    @Override
    public synchronized void lost(RefusedException why) {
        failure = Optional.of(why);
        List.copyOf(sockets).forEach(socket -> socket.refuse(why));
    }
}
