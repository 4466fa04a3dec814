package dev.cellwar.server.web;

import dev.cellwar.core.BadInputException;
import dev.cellwar.server.settings.Limit;
import dev.cellwar.server.settings.Settings;
import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.http.HttpResponseException;
import io.javalin.util.JavalinException;
import java.net.URI;
import java.nio.channels.UnresolvedAddressException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.GracefulHandler;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/** The one port. A request passes the entry, origin and limit handlers, and then reaches a protocol's route. */
public final class WebServer {
    private static final int ACCEPT_QUEUE = 4_096;
    /** None waits for a match, but the arena's wait for the database. */
    private static final int THREADS = 96;

    private static final long STOP_TIMEOUT_SECONDS = 3;

    private final Settings settings;
    private final List<Protocol> protocols;
    private final FeedSockets sockets;
    private final GracefulHandler inProgress = new GracefulHandler();
    private final Javalin javalin;

    public WebServer(Services services, List<Protocol> protocols) {
        this.settings = services.settings();
        this.protocols = protocols;
        sockets = new FeedSockets(services);
        javalin = Javalin.create(config -> {
            Routes routes = new Routes(config, settings, sockets);
            protocols.forEach(protocol -> protocol.install(routes));
            Handler origins = new OriginHandler(settings.origins(), new LimitHandler(services, routes, sockets));
            configure(config, new EntryHandler(settings.behindProxy(), services.metrics(), origins));
        });
    }

    private void configure(JavalinConfig config, Handler first) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.jetty.threadPool = new QueuedThreadPool(THREADS);
        config.http.prefer405over404 = true;
        // The LimitHandler has applied each path's own limit.
        config.http.maxRequestSize = Integer.MAX_VALUE - 1L;
        config.routes.exception(Exception.class, (failure, context) -> ErrorReplies.send(context, failure));
        config.routes.exception(HttpResponseException.class, ErrorReplies::sendForRouter);
        config.router.javaLangErrorHandler(ErrorReplies::sendError);
        config.jetty.modifyServer(server -> {
            inProgress.setHandler(first);
            server.setHandler(inProgress);
            server.setErrorHandler(ErrorReplies::sendForStatus);
            server.addBean(new NetworkConnectionLimit(settings.limit(Limit.CONNECTIONS), server));
            sockets.install(server);
        });
        config.jetty.addConnector((server, http) -> {
            ServerConnector connector = new ServerConnector(server, new HttpConnectionFactory(http));
            connector.setHost(settings.host());
            connector.setPort(settings.port());
            connector.setAcceptQueueSize(ACCEPT_QUEUE);
            return connector;
        });
    }

    /** Starts to listen, and returns where. */
    public URI start() {
        String host = settings.host();
        String shown = host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host;
        try {
            javalin.start();
        } catch (JavalinException e) {
            Throwable cause = e;
            while (cause.getCause() != null) {
                cause = cause.getCause();
            }
            String why = cause instanceof UnresolvedAddressException ? "there is no such host" : cause.getMessage();
            throw new BadInputException("cannot listen on " + shown + ":" + settings.port() + ": " + why, e);
        }
        return URI.create("http://" + shown + ":" + javalin.port());
    }

    /** Refuses new requests, lets those in progress finish, and closes the port. */
    public void stop() {
        var drained = inProgress.shutdown();
        protocols.forEach(Protocol::stop);
        drained.completeOnTimeout(null, STOP_TIMEOUT_SECONDS, TimeUnit.SECONDS).join();
        sockets.stop();
        javalin.stop();
    }
}
