package dev.cellwar.server.web;

import dev.cellwar.server.host.Watch;
import dev.cellwar.server.settings.Limit;
import dev.cellwar.server.settings.Settings;
import io.javalin.config.JavalinConfig;
import io.javalin.config.RoutesConfig;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;

/**
 * Where protocols add their routes. Each also answers under {@code /api} and {@code /ws}, and with a trailing
 * slash. By the time a handler runs, the origin and the limits have been checked and the body has arrived.
 * It may throw what {@link ErrorReplies} knows, and the client gets {@code {"error", "message"}}.
 */
public final class Routes {
    private final JavalinConfig javalin;
    private final Settings settings;
    private final FeedSockets sockets;
    private final Map<String, Integer> bodyLimits = new HashMap<>();
    private final Throttle newMatches;

    Routes(JavalinConfig javalin, Settings settings, FeedSockets sockets) {
        this.javalin = javalin;
        this.settings = settings;
        this.sockets = sockets;
        newMatches = Throttle.perMinute(settings.limit(Limit.MATCHES_PER_MINUTE), "new matches");
    }

    public RoutesConfig http() {
        return javalin.routes;
    }

    /** Returns all of Javalin's configuration, for servlets and static files. */
    public JavalinConfig javalin() {
        return javalin;
    }

    /** Adds a WebSocket that only sends, at {@code /<folder>/{id}/ws?token=}. */
    public void feed(String folder, FeedMessages.Opener feed) {
        sockets.add(folder, feed);
    }

    /** Adds the WebSocket at {@code /matches/{id}/watch/ws}. It takes what makes a socket follow a match's id. */
    public void spectatorFeed(BiFunction<String, FeedSocket, CompletableFuture<Watch>> follow) {
        sockets.addSpectators(follow);
    }

    /** Sets the largest body for one path, given without a prefix, in place of {@link Limit#BODY_BYTES}. */
    public void allowBody(String path, int bytes) {
        bodyLimits.put(path, bytes);
    }

    /** Returns the throttle that all protocols share for creating matches. */
    public Throttle newMatches() {
        return newMatches;
    }

    /** Starts to count a client's backlog on a socket, against the budget of all sockets. */
    public Backlog newBacklog(String client) {
        return sockets.newBacklog(client);
    }

    int largestBody() {
        return bodyLimits.values().stream().reduce(settings.limit(Limit.BODY_BYTES), Math::max);
    }

    int bodyLimit(String path) {
        return bodyLimits.getOrDefault(
                path.endsWith("/") ? path.substring(0, path.length() - 1) : path, settings.limit(Limit.BODY_BYTES));
    }
}
