package dev.cellwar.server.seabattle.socketio;

import static io.socket.engineio.server.parser.Packet.MESSAGE;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Refusal;
import dev.cellwar.server.host.Tokens;
import dev.cellwar.server.web.ErrorReplies;
import io.socket.engineio.server.Emitter;
import io.socket.engineio.server.EngineIoSocket;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import java.util.function.Consumer;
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
     */
    record Config(
            BiFunction<ClientConnection, Auth, ConnectionHandler> handlers,
            Consumer<String> throttle,
            Executor pool,
            int mostBacklog) {}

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
    private final AtomicLong unsent = new AtomicLong();
    private final AtomicLong unread = new AtomicLong();
    private final AtomicBoolean closed = new AtomicBoolean();
    private volatile @Nullable ConnectionHandler handler;

    ClientConnection(EngineIoSocket engine, Config config) {
        this.engine = engine;
        this.config = config;
        serial = new SerialExecutor(config.pool());
    }

    /** The library calls its listeners under its own lock, so they only queue work. */
    void listen() {
        on("data", arguments -> receive(arguments[0] instanceof String text ? text : ""));
        on("flush", arguments -> unsent.set(0));
        on("close", arguments -> close());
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
    void close() {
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
        if (unsent.getAndAdd(text.length()) > config.mostBacklog()) {
            close();
        } else if (!closed.get()) {
            engine.send(new io.socket.engineio.server.parser.Packet<>(MESSAGE, text));
        }
    }

    private void receive(String text) {
        int cost = text.length() + OVERHEAD_BYTES;
        if (unread.getAndAdd(cost) > config.mostBacklog()) {
            close();
        } else if (!closed.get()) {
            serial.execute(() -> {
                unread.addAndGet(-cost);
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
        Refusal refusal = ErrorReplies.of(failure);
        String code = refusal.code().replaceAll("(?<=[a-z])(?=[A-Z])", "_").toUpperCase(Locale.ROOT);
        return new Failure(code, refusal.message());
    }
}
