package dev.cellwar.server.web;

import dev.cellwar.core.RefusedException;
import dev.cellwar.core.json.Json;
import dev.cellwar.server.host.Watch;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executor;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.jspecify.annotations.Nullable;

/** A WebSocket on which one client follows a match. */
public final class FeedSocket implements Session.Listener.AutoDemanding {
    private final Set<FeedSocket> open;
    private final Executor closer;
    private final Backlog backlog;

    /** What was sent while the handshake was still going on. */
    private final List<String> sentBeforeOpen = new ArrayList<>();

    private volatile @Nullable Session session;
    private volatile @Nullable Watch watch;
    private volatile boolean answered = true;
    private volatile boolean dropped;

    FeedSocket(Set<FeedSocket> open, Executor closer, Backlog backlog) {
        this.open = open;
        this.closer = closer;
        this.backlog = backlog;
    }

    void attach(Watch watch) {
        this.watch = watch;
        open.add(this);
    }

    void send(Object message) {
        sendText(Json.tree(message).toString());
    }

    public synchronized void sendText(String text) {
        Session current = session;
        if (current == null) {
            sentBeforeOpen.add(text);
        } else {
            send(current, text);
        }
    }

    private void send(Session current, String text) {
        if (dropped) {
            return;
        }
        int size = text.length();
        if (!backlog.add(size)) {
            drop();
            return;
        }
        current.sendText(text, Callback.from(() -> backlog.remove(size), failure -> {
            backlog.remove(size);
            drop();
        }));
    }

    /** Closes with the refusal's code as the reason. A new handshake gets its message too. */
    public void refuse(RefusedException why) {
        Session current = session;
        if (current == null) {
            drop();
        } else {
            current.close(StatusCode.TRY_AGAIN_LATER, why.refusal().code(), Callback.NOOP);
        }
    }

    /** Drops a peer that has not answered the last ping, since a dead link can look open for hours. */
    void ping() {
        Session current = session;
        if (!answered) {
            drop();
            return;
        }
        answered = false;
        if (current != null) {
            current.sendPing(ByteBuffer.allocate(0), Callback.NOOP);
        }
    }

    /** Closes without a goodbye, which would only queue behind what the peer is not reading. */
    void drop() {
        dropped = true;
        release();
        Session current = session;
        if (current != null) {
            closer.execute(current::disconnect);
        }
    }

    void closeForShutdown() {
        Session current = session;
        if (current != null) {
            current.close(StatusCode.SHUTDOWN, "the server is stopping", Callback.NOOP);
        }
    }

    private void release() {
        open.remove(this);
        Watch current = watch;
        if (current != null) {
            current.close();
        }
    }

    @Override
    public synchronized void onWebSocketOpen(Session opened) {
        session = opened;
        answered = true;
        if (dropped) {
            drop();
        }
        sentBeforeOpen.forEach(text -> send(opened, text));
        sentBeforeOpen.clear();
    }

    @Override
    public void onWebSocketText(String ignored) {
        answered = true;
    }

    @Override
    public void onWebSocketPong(ByteBuffer ignored) {
        answered = true;
    }

    @Override
    public void onWebSocketError(Throwable cause) {
        release();
    }

    @Override
    public void onWebSocketClose(int status, String reason, Callback callback) {
        release();
        callback.succeed();
    }
}
