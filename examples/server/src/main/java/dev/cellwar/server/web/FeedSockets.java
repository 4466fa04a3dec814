package dev.cellwar.server.web;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Seat;
import dev.cellwar.server.host.RefusalCode;
import dev.cellwar.server.settings.Limit;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.Fields;
import org.eclipse.jetty.websocket.server.ServerUpgradeRequest;
import org.eclipse.jetty.websocket.server.ServerUpgradeResponse;
import org.eclipse.jetty.websocket.server.ServerWebSocketContainer;
import org.jspecify.annotations.Nullable;

/** Opens the sockets of {@link ViewFeed}s, and pings them. */
final class FeedSockets {
    private static final Duration PING = Duration.ofSeconds(15);
    private static final Pattern PATH = Pattern.compile("/([^/]+)/([^/]+)/ws/?");

    private final Map<String, FeedMessages.Factory> feeds = new HashMap<>();
    private final Set<FeedSocket> open = ConcurrentHashMap.newKeySet();
    private final MemoryBudget budget = new MemoryBudget();
    private final Services services;

    FeedSockets(Services services) {
        this.services = services;
        services.workers().every(PING, () -> open.forEach(FeedSocket::ping));
        services.metrics().gauge("sockets_open", "WebSockets that follow a match", open::size);
    }

    void add(String folder, FeedMessages.Factory feed) {
        feeds.put(folder, feed);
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
        Matcher path = PATH.matcher(request.getHttpURI().getPath());
        FeedMessages.Factory feed = path.matches() ? feeds.get(path.group(1)) : null;
        if (feed != null
                && !ServerWebSocketContainer.get(request.getContext())
                        .upgrade(
                                (asked, reply, refused) -> open(feed, path.group(2), asked, reply, refused),
                                request,
                                response,
                                callback)) {
            ErrorReplies.send(response, callback, RefusalCode.BAD_REQUEST.because("this is not a WebSocket handshake"));
        }
        return feed != null;
    }

    private @Nullable FeedSocket open(
            FeedMessages.Factory feed,
            String id,
            ServerUpgradeRequest request,
            ServerUpgradeResponse response,
            Callback refused) {
        FeedSocket socket = new FeedSocket(
                open, services.workers(), budget, services.settings().limit(Limit.BACKLOG_BYTES));
        try {
            Fields query = query(request);
            socket.attach(services.host().use(id, locked -> {
                Seat seat = locked.authenticate(query.getValue("token"));
                return new ViewFeed<>(feed.create(locked, seat, query), socket::send).start(locked, seat);
            }));
            // Compression would keep about 300 KB for each socket.
            response.setExtensions(List.of());
            return socket;
        } catch (RuntimeException e) {
            ErrorReplies.send(response, refused, e);
            return null;
        }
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
