package dev.cellwar.server;

import dev.cellwar.core.BadInputException;
import dev.cellwar.server.browser.StaticSite;
import dev.cellwar.server.host.Host;
import dev.cellwar.server.operations.Metrics;
import dev.cellwar.server.operations.Workers;
import dev.cellwar.server.settings.Settings;
import dev.cellwar.server.storage.Database;
import dev.cellwar.server.web.Services;
import dev.cellwar.server.web.WebServer;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * A running server, with every protocol and the browser client on one port.
 *
 * <pre>{@code
 * try (GameServer server = GameServer.start(Settings.defaults().withPort(0))) {
 *     System.out.println(server.uri());
 * }
 * }</pre>
 */
public final class GameServer implements AutoCloseable {
    private static final int BACKGROUND_THREADS = 8;

    /** What to stop, the last to be started first. */
    private final Deque<Runnable> stops = new ArrayDeque<>();

    private final URI uri;

    private GameServer(Settings settings) {
        try {
            Metrics metrics = new Metrics();
            Database database = Database.open(settings, metrics);
            stops.push(database::close);
            Host host = new Host(settings, database, metrics);
            stops.push(host::close);
            Workers workers = new Workers("protocols", BACKGROUND_THREADS).measuredBy(metrics);
            stops.push(workers::close);
            Services services = new Services(settings, host, database, workers, metrics);
            WebServer web = new WebServer(services, Protocols.protocols(services));
            stops.push(web::stop);
            uri = web.start();
            host.start();
            stops.push(host::stopTimers);
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    /**
     * Opens the database, takes up the matches in it and starts to listen.
     *
     * @throws BadInputException if the data folder, the database or the address cannot be used
     */
    public static GameServer start(Settings settings) {
        return new GameServer(settings);
    }

    /**
     * Writes the browser client and the settings' engine as files, for a host that runs no server.
     *
     * @param folder a new or empty one, or one that holds an earlier site
     */
    public static void writeSite(Settings settings, Path folder) throws IOException {
        StaticSite.write(folder, settings.engine());
    }

    /** Returns where the server listens, such as {@code http://127.0.0.1:8080}. */
    public URI uri() {
        return uri;
    }

    /** Finishes the requests in progress and stops. Open matches go on at the next start. */
    @Override
    public synchronized void close() {
        while (!stops.isEmpty()) {
            stops.pop().run();
        }
    }
}
