package dev.cellwar.server.seabattle.socketio;

import dev.cellwar.server.host.RefusalCode;
import dev.cellwar.server.operations.Workers;
import dev.cellwar.server.settings.Limit;
import dev.cellwar.server.settings.Settings;
import dev.cellwar.server.web.Routes;
import dev.cellwar.server.web.Services;
import dev.cellwar.server.web.Throttle;
import io.socket.engineio.server.Emitter;
import io.socket.engineio.server.EngineIoServer;
import io.socket.engineio.server.EngineIoServerOptions;
import io.socket.engineio.server.EngineIoSocket;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import org.eclipse.jetty.ee10.servlet.ServletHolder;

/** The endpoint at {@code /socket.io/}. */
public final class SocketIoEndpoint {
    /** A silent client is noticed within two of these. */
    static final long PING_MILLIS = 10_000;

    private static final long CONNECT_SECONDS = 45;

    /** Handlers spend their time waiting for commits, so there are more of these than of cores. */
    private static final int THREADS = 32;

    private final Settings settings;
    private final Routes routes;
    private final Workers pool;
    private final ScheduledThreadPoolExecutor clock = new ScheduledThreadPoolExecutor(
            1, task -> Workers.daemon("pings", task), new ThreadPoolExecutor.DiscardPolicy());

    /** By the id of their Engine.IO sessions. */
    private final Map<String, ClientConnection> connections = new ConcurrentHashMap<>();

    private final ClientConnection.Config config;

    public SocketIoEndpoint(
            Services services,
            Routes routes,
            BiFunction<ClientConnection, ClientConnection.Auth, ConnectionHandler> handlers) {
        this.routes = routes;
        settings = services.settings();
        pool = new Workers("socket.io", THREADS).measuredBy(services.metrics());
        Throttle events = Throttle.perSecond(settings.limit(Limit.REQUESTS_PER_SECOND), "events");
        config = new ClientConnection.Config(handlers, events::take, pool, clock, routes::newBacklog);
        // Every message cancels a timer.
        clock.setRemoveOnCancelPolicy(true);
    }

    public void install() {
        // Origins are checked before a request gets here.
        EngineIoServerOptions options = EngineIoServerOptions.newFromDefault()
                .setCorsHandlingDisabled(true)
                .setPingInterval(PING_MILLIS)
                .setPingTimeout(PING_MILLIS);
        options.setScheduledExecutorService(clock);
        EngineIoServer engine = new EngineIoServer(options);
        engine.on("connection", arguments -> open((EngineIoSocket) arguments[0]));
        ServletHolder servlet = new ServletHolder(new EngineIoServlet(
                engine, config, connections, this::requireCapacity, settings.limit(Limit.BODY_BYTES)));
        servlet.setAsyncSupported(true);
        routes.javalin().jetty.modifyServletContextHandler(context -> context.addServlet(servlet, "/socket.io/*"));
    }

    /** A polling session outlives its network connections, so the port's own limit does not bound them. */
    private void requireCapacity() {
        int most = settings.limit(Limit.CONNECTIONS);
        if (connections.size() >= most) {
            throw RefusalCode.TOO_MANY_SOCKETS.because("the server is at its limit of " + most + " connections");
        }
    }

    private void open(EngineIoSocket socket) {
        ClientConnection connection = new ClientConnection(socket, config);
        connections.put(socket.getId(), connection);
        Future<?> connectTimeout = clock.schedule(
                () -> {
                    if (!connection.hasHandler()) {
                        connection.close();
                    }
                },
                CONNECT_SECONDS,
                TimeUnit.SECONDS);
        Emitter.Listener forget = arguments -> {
            connections.remove(socket.getId());
            connectTimeout.cancel(false);
        };
        socket.on("close", forget);
        connection.listen();
    }

    /** Drops every client, so that each tries to come back. */
    public void stop() {
        connections.values().forEach(ClientConnection::abandon);
        pool.close();
        clock.shutdownNow();
    }
}
