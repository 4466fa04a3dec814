package dev.cellwar.server.seabattle.socketio;

import static io.socket.engineio.server.parser.Packet.MESSAGE;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Refusal;
import dev.cellwar.server.host.Tokens;
import dev.cellwar.server.web.Refusals;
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
public final class Link {
    /** What a queued message costs besides its text. */
    private static final int OVERHEAD_BYTES = 256;

    /**
     * What all links share.
     *
     * @param peers makes a link's peer from what the client sent as {@code auth}, or refuses it
     * @param admit counts a message against its client's limit
     */
    record Terms(BiFunction<Link, Auth, Peer> peers, Consumer<String> admit, Executor pool, int mostBacklog) {}

    /**
     * Who has connected.
     *
     * @param session a secret that is the same each time the client comes back
     * @param given the client's {@code auth} object
     */
    public record Auth(String session, JsonNode given) {}

    private record Failure(String error, String message) {}

    private final EngineIoSocket engine;
    private final Terms terms;
    private final Mailbox mailbox;
    private final AtomicLong unsent = new AtomicLong();
    private final AtomicLong unread = new AtomicLong();
    private final AtomicBoolean closed = new AtomicBoolean();
    private volatile @Nullable Peer peer;

    Link(EngineIoSocket engine, Terms terms) {
        this.engine = engine;
        this.terms = terms;
        mailbox = new Mailbox(terms.pool());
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
        return Objects.requireNonNull(engine.getInitialQuery().get(Transports.CLIENT));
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

    /** Runs a task in turn with the peer's methods, unless the peer has gone by then. */
    public void later(Runnable task) {
        mailbox.execute(() -> {
            if (peer != null) {
                task.run();
            }
        });
    }

    boolean hasPeer() {
        return peer != null;
    }

    /** Ends the connection as a failure of the network would, so that the client comes back. */
    void close() {
        if (closed.compareAndSet(false, true)) {
            terms.pool().execute(engine::close);
            mailbox.execute(() -> part(false));
        }
    }

    /** Ends the connection at once, and does not tell the peer. */
    void abandon() {
        peer = null;
        closed.set(true);
        engine.close();
    }

    private void send(String text) {
        if (unsent.getAndAdd(text.length()) > terms.mostBacklog()) {
            close();
        } else if (!closed.get()) {
            engine.send(new io.socket.engineio.server.parser.Packet<>(MESSAGE, text));
        }
    }

    private void receive(String text) {
        int cost = text.length() + OVERHEAD_BYTES;
        if (unread.getAndAdd(cost) > terms.mostBacklog()) {
            close();
        } else if (!closed.get()) {
            mailbox.execute(() -> {
                unread.addAndGet(-cost);
                read(text);
            });
        }
    }

    private void read(String text) {
        try {
            Packet packet = Packet.parse(text);
            Peer current = peer;
            if (packet instanceof Packet.Connect connect) {
                connect(connect);
            } else if (packet instanceof Packet.Event event && current != null) {
                answer(current, event);
            } else {
                close();
                part(true);
            }
        } catch (RuntimeException e) {
            report(e);
        }
    }

    private void connect(Packet.Connect request) {
        Peer made;
        String session;
        try {
            terms.admit().accept(client());
            if (!request.namespace().equals(Packet.MAIN_NAMESPACE) || peer != null) {
                throw new BadInputException("connect once, to the main namespace");
            }
            session = secret(request.auth(), "pid", Tokens.newToken());
            made = terms.peers().apply(this, new Auth(session, request.auth()));
        } catch (BadInputException e) {
            send(Packet.notConnected(request.namespace(), e.getMessage()));
            return;
        }
        peer = made;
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

    private void answer(Peer current, Packet.Event event) {
        Object reply;
        try {
            terms.admit().accept(client());
            reply = current.heard(event.name(), event.payload());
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

    private void part(boolean onPurpose) {
        Peer current = peer;
        peer = null;
        if (current != null) {
            current.disconnected(onPurpose);
        }
    }

    /** Codes are spelled {@code NOT_FOUND} here, where the other protocols have {@code NotFound}. */
    private static Failure describe(RuntimeException failure) {
        Refusal refusal = Refusals.of(failure);
        String code = refusal.code().replaceAll("(?<=[a-z])(?=[A-Z])", "_").toUpperCase(Locale.ROOT);
        return new Failure(code, refusal.message());
    }
}
