package dev.cellwar.server.seabattle.socketio;

import static io.socket.engineio.server.parser.Packet.MESSAGE;
import static io.socket.engineio.server.parser.Packet.NOOP;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Refusal;
import dev.cellwar.server.host.Failures;
import dev.cellwar.server.host.Tokens;
import dev.cellwar.server.web.Backlog;
import io.socket.engineio.server.Emitter;
import io.socket.engineio.server.EngineIoSocket;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One client's connection. Sending never blocks; a client too far behind or ahead is dropped. */
public final class ClientConnection {
    /** What a queued message costs besides its text. */
    private static final int OVERHEAD_BYTES = 256;

    /**
     * What all connections share.
     *
     * @param handlers makes a connection's handler from what the client sent as {@code auth}, or refuses it
     * @param throttle counts a message against its client's limit
     * @param backlogs makes a backlog of a client
     */
    record Config(
            BiFunction<ClientConnection, Auth, ConnectionHandler> handlers,
            Consumer<String> throttle,
            Executor pool,
            ScheduledExecutorService clock,
            Function<String, Backlog> backlogs) {}

    /**
     * Who has connected.
     *
     * @param session a secret that is the same each time the client comes back
     * @param given the client's {@code auth} object
     */
    public record Auth(String session, JsonNode given) {}

    private record Failure(String error, String message) {}

    private final EngineIoSocket engine;
    private final Config config;
    private final SerialExecutor serial;
    private final Backlog unsent;
    private final Backlog unread;
    private final AtomicBoolean upgradeTaken;
    private final AtomicBoolean closed = new AtomicBoolean();
    private volatile @Nullable ConnectionHandler handler;

    ClientConnection(EngineIoSocket engine, Config config) {
        this.engine = engine;
        this.config = config;
        serial = new SerialExecutor(config.pool());
        unsent = config.backlogs().apply(client());
        unread = config.backlogs().apply(client());
        upgradeTaken =
                new AtomicBoolean(!"polling".equals(engine.getInitialQuery().get("transport")));
    }

    /** The library calls its listeners under its own lock, so they only queue work. */
    void listen() {
        on("data", arguments -> {
            // The binary parts of an event follow its text, which has been answered for them.
            if (arguments[0] instanceof String text) {
                receive(text);
            }
        });
        on("flush", arguments -> unsent.clear());
        on("close", arguments -> {
            close();
            // The library keeps what was not sent until its own timer for this session has run out.
            Future<?> unused =
                    config.clock().schedule(unsent::clear, 2 * SocketIoEndpoint.PING_MILLIS, TimeUnit.MILLISECONDS);
        });
    }

    /** Returns whether a WebSocket may take this connection over, which no other then may. */
    boolean beginUpgrade() {
        return upgradeTaken.compareAndSet(false, true);
    }

    void cancelUpgrade() {
        upgradeTaken.set(false);
    }

    /** Answers the poll that is open, or else the next. */
    void endPoll() {
        engine.send(new io.socket.engineio.server.parser.Packet<>(NOOP));
    }

    private void on(String event, Emitter.Listener listener) {
        engine.on(event, listener);
    }

    /** Returns the client's network address. */
    public String client() {
        return Objects.requireNonNull(engine.getInitialQuery().get(EngineIoServlet.CLIENT));
    }

    public void emit(String event, Object payload) {
        send(Packet.event(List.of(event, payload)));
    }

    /** Emits with a bookmark, the latest of which Socket.IO clients send as {@code offset} when they come back. */
    public void emit(String event, Object payload, String offset) {
        send(Packet.event(List.of(event, payload, offset)));
    }

    /** Tells the client of a failure, in an {@code error} event. */
    public void report(RuntimeException failure) {
        emit("error", describe(failure));
    }

    /** Runs a task in turn with the handler's methods, unless the handler has gone by then. */
    public void later(Runnable task) {
        serial.execute(() -> {
            if (handler != null) {
                task.run();
            }
        });
    }

    boolean hasHandler() {
        return handler != null;
    }

    /** Ends the connection as a failure of the network would, so that the client comes back. */
    public void close() {
        if (closed.compareAndSet(false, true)) {
            config.pool().execute(engine::close);
            serial.execute(() -> notifyDisconnected(false));
        }
    }

    /** Ends the connection at once, and does not tell the handler. */
    void abandon() {
        handler = null;
        closed.set(true);
        engine.close();
    }

    private void send(String text) {
        if (closed.get() || !unsent.add(text.length() + OVERHEAD_BYTES)) {
            close();
        } else {
            engine.send(new io.socket.engineio.server.parser.Packet<>(MESSAGE, text));
        }
    }

    private void receive(String text) {
        int cost = text.length() + OVERHEAD_BYTES;
        if (closed.get() || !unread.add(cost)) {
            close();
        } else {
            serial.execute(() -> {
                unread.remove(cost);
                read(text);
            });
        }
    }

    private void read(String text) {
        try {
            Packet packet = Packet.parse(text);
            ConnectionHandler current = handler;
            if (packet instanceof Packet.Connect connect) {
                connect(connect);
            } else if (packet instanceof Packet.Event event && current != null) {
                answer(current, event);
            } else if (packet instanceof Packet.Unreadable unreadable) {
                send(Packet.acknowledgement(unreadable.ack(), describe(new BadInputException(unreadable.why()))));
            } else {
                close();
                notifyDisconnected(true);
            }
        } catch (RuntimeException e) {
            report(e);
        }
    }

    private void connect(Packet.Connect request) {
        ConnectionHandler made;
        String session;
        try {
            config.throttle().accept(client());
            if (!request.namespace().equals(Packet.MAIN_NAMESPACE) || handler != null) {
                throw new BadInputException("connect once, to the main namespace");
            }
            session = secret(request.auth(), "pid", Tokens.newToken());
            made = config.handlers().apply(this, new Auth(session, request.auth()));
        } catch (BadInputException e) {
            send(Packet.notConnected(request.namespace(), e.getMessage()));
            return;
        }
        handler = made;
        send(Packet.connected(Tokens.newId(), session));
        made.connected();
    }

    /** Reads a secret from {@code auth}. It must look like one of ours, so that nobody picks a guessable one. */
    public static String secret(JsonNode auth, String key, String otherwise) {
        String secret = auth.hasNonNull(key) ? auth.get(key).asText() : otherwise;
        if (!secret.matches("[0-9a-f]{48}")) {
            throw new BadInputException(key + ": expected the 48 hexadecimal digits that the server gave");
        }
        return secret;
    }

    private void answer(ConnectionHandler current, Packet.Event event) {
        Object reply;
        try {
            config.throttle().accept(client());
            reply = current.onEvent(event.name(), event.payload());
        } catch (RuntimeException e) {
            if (event.ack().isEmpty()) {
                throw e;
            }
            reply = describe(e);
        }
        if (event.ack().isPresent()) {
            send(Packet.acknowledgement(event.ack().get(), reply));
        }
    }

    private void notifyDisconnected(boolean onPurpose) {
        ConnectionHandler current = handler;
        handler = null;
        if (current != null) {
            current.disconnected(onPurpose);
        }
    }

    /** Codes are spelled {@code NOT_FOUND} here, where the other protocols have {@code NotFound}. */
    private static Failure describe(RuntimeException failure) {
        Refusal refusal = Failures.refusalFor(failure, "a Socket.IO event").refusal();
        String code = refusal.code().replaceAll("(?<=[a-z])(?=[A-Z])", "_").toUpperCase(Locale.ROOT);
        return new Failure(code, refusal.message());
    }
}
