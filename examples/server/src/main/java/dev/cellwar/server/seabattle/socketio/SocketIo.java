package dev.cellwar.server.seabattle.socketio;

import dev.cellwar.server.host.Denial;
import dev.cellwar.server.operations.Workers;
import dev.cellwar.server.settings.Limit;
import dev.cellwar.server.settings.Settings;
import dev.cellwar.server.web.Routes;
import dev.cellwar.server.web.Throttle;
import io.socket.engineio.server.Emitter;
import io.socket.engineio.server.EngineIoServer;
import io.socket.engineio.server.EngineIoServerOptions;
import io.socket.engineio.server.EngineIoSocket;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import org.eclipse.jetty.ee10.servlet.ServletHolder;

/** The endpoint at {@code /socket.io/}. */
public final class SocketIo {
    /** A silent client is noticed within two of these. */
    private static final long PING_MILLIS = 10_000;

    private static final long CONNECT_SECONDS = 45;

    /** Peers spend their time waiting for commits, so there are more of these than of cores. */
    private static final int THREADS = 32;

    private final Settings settings;
    private final Workers pool = new Workers("socket.io", THREADS);
    private final ScheduledThreadPoolExecutor clock = new ScheduledThreadPoolExecutor(
            1, task -> Workers.daemon("pings", task), new ThreadPoolExecutor.DiscardPolicy());
    private final Set<Link> links = ConcurrentHashMap.newKeySet();
    private final Link.Terms terms;

    public SocketIo(Settings settings, BiFunction<Link, Link.Auth, Peer> peers) {
        this.settings = settings;
        Throttle events =
                new Throttle(settings.limit(Limit.REQUESTS_PER_SECOND), Duration.ofSeconds(1), "events a second");
        terms = new Link.Terms(peers, events::take, pool, settings.limit(Limit.BACKLOG_BYTES));
        // Every message cancels a timer.
        clock.setRemoveOnCancelPolicy(true);
    }

    public void install(Routes routes) {
        // Origins are checked before a request gets here.
        EngineIoServerOptions options = EngineIoServerOptions.newFromDefault()
                .setCorsHandlingDisabled(true)
                .setPingInterval(PING_MILLIS)
                .setPingTimeout(PING_MILLIS);
        options.setScheduledExecutorService(clock);
        EngineIoServer engine = new EngineIoServer(options);
        engine.on("connection", arguments -> open((EngineIoSocket) arguments[0]));
        ServletHolder servlet =
                new ServletHolder(new Transports(engine, terms, this::requireRoom, settings.limit(Limit.BODY_BYTES)));
        servlet.setAsyncSupported(true);
        routes.javalin().jetty.modifyServletContextHandler(context -> context.addServlet(servlet, "/socket.io/*"));
    }

    /** A polling session outlives its network connections, so the port's own limit does not bound them. */
    private void requireRoom() {
        int most = settings.limit(Limit.CONNECTIONS);
        if (links.size() >= most) {
            throw Denial.TOO_MANY_SOCKETS.because("the server is at its limit of " + most + " connections");
        }
    }

    private void open(EngineIoSocket socket) {
        Link link = new Link(socket, terms);
        links.add(link);
        Future<?> patience = clock.schedule(
                () -> {
                    if (!link.hasPeer()) {
                        link.close();
                    }
                },
                CONNECT_SECONDS,
                TimeUnit.SECONDS);
        Emitter.Listener forget = arguments -> {
            links.remove(link);
            patience.cancel(false);
        };
        socket.on("close", forget);
        link.listen();
    }

    /** Drops every client, so that each tries to come back. */
    public void stop() {
        links.forEach(Link::abandon);
        pool.close();
        clock.shutdownNow();
    }
}
