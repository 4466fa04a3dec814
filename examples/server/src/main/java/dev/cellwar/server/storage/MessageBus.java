package dev.cellwar.server.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.json.Json;
import dev.cellwar.server.operations.Workers;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;

/** Messages between servers, by {@code LISTEN} and {@code NOTIFY}. They are sent with {@link Transaction#publish}. */
public final class MessageBus {
    private static final int MAX_BYTES = 7_900;
    private static final int POLL_MILLIS = 5_000;
    private static final long RETRY_NANOS = 200_000_000;

    record Message(String topic, String text) {}

    private final String sender = UUID.randomUUID().toString();
    private final Map<String, List<Consumer<String>>> subscribers = new ConcurrentHashMap<>();
    private final List<Runnable> reconnectHandlers = new CopyOnWriteArrayList<>();
    private final Workers dispatcher = new Workers("courier", 1);
    private final @Nullable DataSource shared;
    private volatile @Nullable Connection listening;
    private volatile boolean closed;

    MessageBus(@Nullable DataSource shared) throws SQLException {
        this.shared = shared;
        if (shared != null) {
            listening = connect(shared);
            Workers.daemon("listener", () -> listen(shared)).start();
        }
    }

    /** Adds a subscriber. All of them share one thread, in order of commit, so slow work belongs elsewhere. */
    public void subscribe(String topic, Consumer<String> subscriber) {
        subscribers.computeIfAbsent(topic, key -> new CopyOnWriteArrayList<>()).add(subscriber);
    }

    /** Adds a task for when a lost connection is back, and messages may have been missed. */
    public void onReconnect(Runnable task) {
        reconnectHandlers.add(task);
    }

    boolean isShared() {
        return shared != null;
    }

    static Message requireShort(Message message) {
        if (encode(message).getBytes(UTF_8).length > MAX_BYTES) {
            throw new BadInputException("the message is longer than " + MAX_BYTES + " bytes");
        }
        return message;
    }

    private static String encode(Message message) {
        return "\n" + Json.tree(List.of(message.topic(), message.text()));
    }

    /** Packs messages into as few notifications as hold them: the sender, then a line each. */
    void send(Sql sql, List<Message> messages) throws SQLException {
        int next = 0;
        while (next < messages.size()) {
            StringBuilder payload = new StringBuilder(sender);
            for (int bytes = 0; next < messages.size(); next++) {
                String line = encode(messages.get(next));
                bytes += line.getBytes(UTF_8).length;
                if (bytes > MAX_BYTES) {
                    break;
                }
                payload.append(line);
            }
            sql.list("select pg_notify('cellwar', ?)", row -> true, payload.toString());
        }
    }

    void deliver(Message message) {
        for (Consumer<String> subscriber : subscribers.getOrDefault(message.topic(), List.of())) {
            dispatcher.execute(() -> subscriber.accept(message.text()));
        }
    }

    private static Connection connect(DataSource source) throws SQLException {
        Connection connection = source.getConnection();
        try (Statement statement = connection.createStatement()) {
            statement.execute("listen cellwar");
            return connection;
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
    }

    private void listen(DataSource source) {
        while (!closed) {
            Connection known = listening;
            try (Connection connection = known == null ? connect(source) : known) {
                listening = connection;
                if (known == null) {
                    reconnectHandlers.forEach(dispatcher::execute);
                }
                receive(connection);
            } catch (SQLException e) {
                LockSupport.parkNanos(RETRY_NANOS);
            }
            listening = null;
        }
    }

    private void receive(Connection connection) throws SQLException {
        while (!closed) {
            PGNotification[] received = connection.unwrap(PGConnection.class).getNotifications(POLL_MILLIS);
            // Only asking shows that a silent connection has died.
            if (received.length == 0 && !connection.isValid(POLL_MILLIS / 1000)) {
                return;
            }
            for (PGNotification notification : received) {
                if (!notification.getParameter().startsWith(sender)) {
                    notification.getParameter().lines().skip(1).forEach(line -> dispatcher.execute(() -> unpack(line)));
                }
            }
        }
    }

    private void unpack(String line) {
        deliver(Json.read(Json.parse(line), Message.class));
    }

    void close() throws SQLException {
        closed = true;
        dispatcher.close();
        Connection connection = listening;
        if (connection != null) {
            connection.abort(Runnable::run);
        }
    }
}
