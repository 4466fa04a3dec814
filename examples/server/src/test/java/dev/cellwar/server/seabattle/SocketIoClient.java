package dev.cellwar.server.seabattle;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.json.Json;
import dev.cellwar.server.fixtures.Client;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A real socket.io-client. What happens to its connection arrives as events in brackets. */
final class SocketIoClient {
    enum Transport {
        POLLING("polling"),
        WEBSOCKET("websocket"),
        UPGRADING("polling,websocket");

        private final String names;

        Transport(String names) {
            this.names = names;
        }
    }

    record Heard(String event, JsonNode payload) {}

    private final Node node = Node.shared();
    private final List<Heard> all = new ArrayList<>();
    private final List<Heard> unread = new ArrayList<>();
    private final int id = node.add(this::hear);

    /** The options are {@code auth} and {@code origin}. */
    SocketIoClient(URI server, Transport transport, Map<String, ?> options) {
        Map<String, Object> details = new HashMap<>(options);
        details.putAll(Map.of("url", server.toString(), "transports", List.of(transport.names.split(","))));
        node.send(id, "open", details);
    }

    /** Connects as the existing client does. */
    static SocketIoClient plain(URI server, Transport transport) {
        return new SocketIoClient(server, transport, Map.of()).connected();
    }

    /** Connects as the browser does, asking for states. */
    static SocketIoClient modern(URI server) {
        return new SocketIoClient(server, Transport.WEBSOCKET, Map.of("auth", Map.of("states", true))).connected();
    }

    static JsonNode json(String text) {
        return Json.parse(Client.json(text));
    }

    SocketIoClient connected() {
        next("(connect)");
        return this;
    }

    private synchronized void hear(JsonNode line) {
        Heard heard = new Heard(line.get("event").textValue(), line.get("payload"));
        all.add(heard);
        unread.add(heard);
        notifyAll();
    }

    void emit(String event, Object payload) {
        node.send(id, "emit", Map.of("event", event, "payload", payload));
    }

    JsonNode ask(String event, Object payload) {
        node.send(id, "ask", Map.of("event", event, "payload", payload));
        return next("(ack)");
    }

    /** Asks with a binary part in the payload. */
    JsonNode askWithBytes(String event) {
        node.send(id, "askWithBytes", Map.of("event", event));
        return next("(ack)");
    }

    /** Asks many times in one tick of the client, which sends them together. */
    List<JsonNode> askAtOnce(int times, String event, Object payload) {
        node.send(id, "ask", Map.of("event", event, "payload", payload, "times", times));
        return Stream.generate(() -> next("(ack)")).limit(times).toList();
    }

    JsonNode askNested(String event, int depth) {
        node.send(id, "askNested", Map.of("event", event, "depth", depth));
        return next("(ack)");
    }

    JsonNode ok(String event, Object payload) {
        JsonNode reply = ask(event, payload);
        assertThat(reply.has("error")).as(event + ": " + reply).isFalse();
        return reply;
    }

    /** Emits an event that must be answered with this error, and returns the message. */
    String refused(String code, String event, Object payload) {
        emit(event, payload);
        return error(code);
    }

    String error(String code) {
        JsonNode error = next("error");
        assertThat(error.get("error").textValue()).as(error::toString).isEqualTo(code);
        return error.get("message").textValue();
    }

    void write(String text) {
        node.send(id, "write", Map.of("text", text));
    }

    /** Loses the connection without a goodbye. */
    void drop() {
        node.send(id, "drop", Map.of());
        next("(disconnect)");
    }

    void quit() {
        node.send(id, "quit", Map.of());
    }

    void reconnect(URI server) {
        node.send(id, "reconnect", Map.of("url", server.toString()));
        connected();
    }

    void shoot(int cell) {
        emit("set-step", Map.of("x", cell % 10, "y", cell / 10));
    }

    /** Takes the oldest unread event with this name. */
    JsonNode next(String event) {
        return next(heard -> heard.event().equals(event)).payload();
    }

    /** Takes the oldest unread event of the game itself, which must be this one. */
    void hears(String event, String payload) {
        assertThat(next(SocketIoClient::isOfTheGame)).isEqualTo(new Heard(event, json(payload)));
    }

    JsonNode until(String event, Predicate<JsonNode> wanted) {
        JsonNode payload = next(event);
        return wanted.test(payload) ? payload : until(event, wanted);
    }

    synchronized Heard next(Predicate<Heard> wanted) {
        long end = System.nanoTime() + 60_000_000_000L;
        while (unread.stream().noneMatch(wanted)) {
            assertThat(end - System.nanoTime())
                    .as(() -> "still waiting, with " + unread)
                    .isPositive();
            try {
                wait(1_000);
            } catch (InterruptedException e) {
                throw new IllegalStateException(e);
            }
        }
        Heard first = unread.stream().filter(wanted).findFirst().orElseThrow();
        unread.remove(first);
        return first;
    }

    /** Waits until the server has dealt with all that was sent, and checks that it said no more of the game. */
    void hearsNothingMore() {
        ok("history", Map.of());
        synchronized (this) {
            assertThat(unread).noneMatch(SocketIoClient::isOfTheGame);
        }
    }

    synchronized List<Heard> transcript() {
        return List.copyOf(all);
    }

    private static boolean isOfTheGame(Heard heard) {
        return List.of("start-game", "get-step", "end-game").contains(heard.event());
    }
}
