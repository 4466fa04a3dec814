package dev.cellwar.server.web;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Seat;
import dev.cellwar.server.host.Watch;
import dev.cellwar.server.settings.Limit;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.Fields;
import org.eclipse.jetty.websocket.server.ServerWebSocketContainer;
import org.eclipse.jetty.websocket.server.WebSocketCreator;
import org.jspecify.annotations.Nullable;

/** Opens the sockets of {@link ViewFeed}s, and pings them. */
final class FeedSockets {
    private static final Duration PING = Duration.ofSeconds(15);
    private static final Pattern PATH = Pattern.compile("/([^/]+)/([^/]+)/ws/?");

    private static final Pattern SPECTATOR_PATH = Pattern.compile("/matches/([^/]+)/watch(?:/ws)?/?");

    private final Map<String, FeedMessages.Opener> feeds = new HashMap<>();
    private final Set<FeedSocket> open = ConcurrentHashMap.newKeySet();
    private final MemoryBudget budget;
    private final Services services;

    /** Apart, so that spectators who do not read cost no player a socket. */
    private final MemoryBudget spectatorBudget;

    private @Nullable BiFunction<String, FeedSocket, CompletableFuture<Watch>> spectators;

    FeedSockets(Services services) {
        this.services = services;
        budget = new MemoryBudget(services.settings().limit(Limit.BACKLOG_BYTES));
        spectatorBudget = new MemoryBudget(services.settings().limit(Limit.BACKLOG_BYTES));
        services.metrics()
                .gauge(
                        "backlog_bytes",
                        "Messages that wait on all sockets",
                        () -> budget.held() + spectatorBudget.held());
        services.workers().every(PING, () -> open.forEach(FeedSocket::ping));
        services.metrics().gauge("sockets_open", "WebSockets that follow a match", open::size);
    }

    void add(String folder, FeedMessages.Opener feed) {
        feeds.put(folder, feed);
    }

    void addSpectators(BiFunction<String, FeedSocket, CompletableFuture<Watch>> follow) {
        spectators = follow;
    }

    void install(Server server) {
        ServerWebSocketContainer container = ServerWebSocketContainer.ensure(server);
        int most = services.settings().limit(Limit.BODY_BYTES);
        container.setIdleTimeout(PING.multipliedBy(4));
        container.setMaxTextMessageSize(most);
        container.setMaxBinaryMessageSize(most);
    }

    /** Returns false if the path is not a feed's. */
    boolean upgrade(Request request, Response response, Callback callback) {
        Matcher spectator = SPECTATOR_PATH.matcher(request.getHttpURI().getPath());
        Matcher path = PATH.matcher(request.getHttpURI().getPath());
        FeedMessages.Opener feed = path.matches() ? feeds.get(path.group(1)) : null;
        FeedSocket socket;
        CompletableFuture<Watch> following;
        if (feed != null) {
            socket = new FeedSocket(open, services.workers(), newBacklog(budget, Http.client(request)));
            following = follow(feed, path.group(2), request, socket);
        } else if (spectators != null && spectator.matches()) {
            socket = new FeedSocket(open, services.workers(), newBacklog(spectatorBudget, Http.client(request)));
            following = spectators.apply(spectator.group(1), socket);
        } else {
            return false;
        }
        CompletableFuture<?> unused = following
                .thenAcceptAsync(watch -> accept(socket, watch, request, response, callback), request.getContext())
                .exceptionally(failure -> {
                    socket.drop();
                    ErrorReplies.send(response, callback, failure);
                    return null;
                });
        return true;
    }

    private CompletableFuture<Watch> follow(FeedMessages.Opener feed, String id, Request request, FeedSocket socket) {
        return CompletableFuture.completedFuture(request)
                .thenApply(FeedSockets::query)
                .thenCompose(query -> feed.prepare(id, query)
                        .thenCompose(messages -> services.host().submit(id, locked -> {
                            Seat seat = locked.authenticate(query.getValue("token"));
                            return new ViewFeed<>(messages.create(locked, seat), socket).start(locked, seat);
                        })));
    }

    private static void accept(FeedSocket socket, Watch watch, Request request, Response response, Callback callback) {
        socket.attach(watch);
        WebSocketCreator creator = (asked, reply, refused) -> {
            // Compression would keep about 300 KB for each socket.
            reply.setExtensions(List.of());
            return socket;
        };
        boolean upgraded;
        try {
            upgraded = ServerWebSocketContainer.get(request.getContext()).upgrade(creator, request, response, callback);
        } catch (RuntimeException e) {
            upgraded = false;
        }
        if (!upgraded) {
            throw new BadInputException("this is not a WebSocket handshake");
        }
    }

    Backlog newBacklog(String client) {
        return newBacklog(budget, client);
    }

    private Backlog newBacklog(MemoryBudget within, String client) {
        return new Backlog(within, client, services.settings().limit(Limit.BACKLOG_BYTES));
    }

    private static Fields query(Request request) {
        try {
            return Request.extractQueryParameters(request);
        } catch (RuntimeException e) {
            throw new BadInputException("the query cannot be read", e);
        }
    }

    void stop() {
        open.forEach(FeedSocket::closeForShutdown);
    }
}
