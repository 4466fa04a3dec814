package dev.cellwar.server.seabattle.socketio;

import io.socket.engineio.server.EngineIoServer;
import io.socket.engineio.server.EngineIoWebSocket;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.jspecify.annotations.Nullable;

/** Gives Engine.IO a Jetty WebSocket. It is public because Jetty calls it by reflection. */
public final class JettySocket extends EngineIoWebSocket implements Session.Listener.AutoDemanding {
    private final EngineIoServer engine;
    private final Map<String, String> query;
    private final ClientConnection.Config config;
    private final AtomicLong backlog = new AtomicLong();
    private volatile @Nullable Session session;

    JettySocket(EngineIoServer engine, Map<String, String> query, ClientConnection.Config config) {
        this.engine = engine;
        this.query = query;
        this.config = config;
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
        Session current = session;
        if (current == null) {
            return;
        }
        if (backlog.getAndAdd(text.length()) > config.mostBacklog()) {
            // A goodbye would only queue behind what the client is not reading.
            session = null;
            config.pool().execute(current::disconnect);
        } else {
            current.sendText(text, Callback.from(() -> backlog.addAndGet(-text.length()), failure -> {}));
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
        engine.handleWebSocket(this);
    }

    @Override
    public void onWebSocketText(String text) {
        emit("message", text);
    }

    @Override
    public void onWebSocketBinary(ByteBuffer ignored, Callback callback) {
        callback.succeed();
    }

    @Override
    public void onWebSocketError(Throwable cause) {
        emit("close");
    }

    @Override
    public void onWebSocketClose(int status, String reason, Callback callback) {
        emit("close");
        callback.succeed();
    }
}
