package dev.cellwar.server.seabattle.socketio;

import dev.cellwar.server.web.Backlog;
import io.socket.engineio.server.EngineIoServer;
import io.socket.engineio.server.EngineIoWebSocket;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.jspecify.annotations.Nullable;

/** Gives Engine.IO a Jetty WebSocket. It is public because Jetty calls it by reflection. */
public final class JettySocket extends EngineIoWebSocket implements Session.Listener.AutoDemanding {
    // Engine.IO's packets.
    private static final String CLOSE = "1";
    private static final String PROBE = "2probe";
    private static final String PROBE_REPLY = "3probe";
    private static final String UPGRADE = "5";
    private static final String NOOP = "6";

    private static final long UPGRADE_SECONDS = 10;
    private static final long FIRST_PAUSE_MILLIS = 100;

    private final EngineIoServer engine;
    private final Map<String, String> query;
    private final ClientConnection.Config config;
    private final int mostBytes;
    private final Backlog backlog;
    private final @Nullable ClientConnection polling;

    /** The polling connection that this socket has claimed, until it takes over or gives up. */
    private final AtomicReference<@Nullable ClientConnection> upgrading = new AtomicReference<>();

    private volatile @Nullable Session session;
    private boolean probed;

    /** Takes the connection that the query's {@code sid} names, if there is one. */
    JettySocket(
            EngineIoServer engine,
            Map<String, String> query,
            @Nullable ClientConnection polling,
            ClientConnection.Config config,
            int mostBytes) {
        this.engine = engine;
        this.query = query;
        this.polling = polling;
        this.config = config;
        this.mostBytes = mostBytes;
        backlog = config.backlogs().apply(Objects.requireNonNull(query.get(EngineIoServlet.CLIENT)));
    }

    @Override
    public Map<String, String> getQuery() {
        return query;
    }

    @Override
    public Map<String, List<String>> getConnectionHeaders() {
        return Map.of();
    }

    @Override
    public void write(String text) {
        // Both are left over from the upgrade.
        if (!text.equals(NOOP) && !text.equals(PROBE_REPLY)) {
            send(Handshake.withMaxPayload(text, mostBytes));
        }
    }

    private void send(String text) {
        Session current = session;
        if (current == null) {
            return;
        }
        if (backlog.add(text.length())) {
            Runnable uncount = () -> backlog.remove(text.length());
            current.sendText(text, Callback.from(uncount, failure -> uncount.run()));
        } else {
            // A goodbye would only queue behind what the client is not reading.
            session = null;
            config.pool().execute(current::disconnect);
        }
    }

    @Override
    public void write(byte[] bytes) {
        throw new IllegalStateException("the server sends only text");
    }

    @Override
    public void close() {
        Session current = session;
        if (current != null) {
            current.close();
        }
    }

    @Override
    public void onWebSocketOpen(Session opened) {
        session = opened;
        if (!query.containsKey("sid")) {
            engine.handleWebSocket(this);
        } else if (polling != null && polling.beginUpgrade()) {
            upgrading.set(polling);
            Future<?> unused = config.clock().schedule(this::giveUpUpgrade, UPGRADE_SECONDS, TimeUnit.SECONDS);
        } else {
            close();
        }
    }

    @Override
    public void onWebSocketText(String text) {
        if (upgrading.get() != null) {
            upgrade(text);
        } else if (text.equals(CLOSE)) {
            close();
            emit("close");
        } else {
            emit("message", text);
        }
    }

    /** The library hears of an upgrade only at its end: while one is open it answers every poll at once, for ever. */
    private void upgrade(String text) {
        if (text.equals(PROBE) && !probed) {
            probed = true;
            send(PROBE_REPLY);
            endPolls(FIRST_PAUSE_MILLIS);
        } else if (text.equals(UPGRADE) && upgrading.getAndSet(null) != null) {
            engine.handleWebSocket(this);
            emit("message", PROBE);
            emit("message", UPGRADE);
        } else {
            giveUpUpgrade();
        }
    }

    /** A client switches only once its poll has ended, and may have sent another before it heard the probe's reply. */
    private void endPolls(long pauseMillis) {
        ClientConnection connection = upgrading.get();
        if (connection != null) {
            connection.endPoll();
            Future<?> unused =
                    config.clock().schedule(() -> endPolls(2 * pauseMillis), pauseMillis, TimeUnit.MILLISECONDS);
        }
    }

    private void giveUpUpgrade() {
        ClientConnection connection = upgrading.getAndSet(null);
        if (connection != null) {
            connection.cancelUpgrade();
            close();
        }
    }

    @Override
    public void onWebSocketBinary(ByteBuffer ignored, Callback callback) {
        callback.succeed();
    }

    @Override
    public void onWebSocketError(Throwable cause) {
        giveUpUpgrade();
        emit("close");
    }

    @Override
    public void onWebSocketClose(int status, String reason, Callback callback) {
        giveUpUpgrade();
        emit("close");
        callback.succeed();
    }
}
