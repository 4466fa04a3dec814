package dev.cellwar.server.seabattle;

import dev.cellwar.server.host.Tokens;
import dev.cellwar.server.storage.Database;
import dev.cellwar.server.storage.Transaction;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** Who is connected: here by session, and on the other servers as a number. */
final class OnlinePlayers {
    static final Duration HEARTBEAT = Duration.ofSeconds(1);

    /** Selects the servers that are alive, given {@link #aliveSince}. */
    static final String LIVE_SERVERS = "select id from seabattle_servers where seen_at > ?";

    private static final long DEAD_AFTER_MILLIS = 5 * HEARTBEAT.toMillis();
    private static final String WAKE_TOPIC = "seabattle";

    private final Database database;
    private final String server = Tokens.newId();

    /** The sets are never changed, only replaced. */
    private final Map<String, Set<ClientSession>> sessions = new ConcurrentHashMap<>();

    private volatile long countElsewhere;
    private int stored;

    OnlinePlayers(Database database) {
        this.database = database;
        if (!database.isShared()) {
            database.write(sql -> sql.update("delete from seabattle_servers"));
        }
        database.messageBus()
                .subscribe(WAKE_TOPIC, id -> sessions.getOrDefault(id, Set.of()).forEach(ClientSession::wake));
        database.messageBus().onReconnect(() -> forEach(ClientSession::wake));
    }

    /** Has a session look at the database again, wherever it is connected, once the transaction is committed. */
    static void wake(Transaction sql, String session) {
        sql.publish(WAKE_TOPIC, session);
    }

    static long aliveSince() {
        return System.currentTimeMillis() - DEAD_AFTER_MILLIS;
    }

    String server() {
        return server;
    }

    void add(ClientSession session) {
        change(session, connections -> connections.add(session));
    }

    /** Removes a connection, and returns the others of its session. */
    Set<ClientSession> remove(ClientSession session) {
        change(session, connections -> connections.remove(session));
        return sessions.getOrDefault(session.identity().session(), Set.of());
    }

    private void change(ClientSession session, Consumer<Set<ClientSession>> change) {
        sessions.compute(session.identity().session(), (id, before) -> {
            Set<ClientSession> after = new HashSet<>(before == null ? Set.of() : before);
            change.accept(after);
            return after.isEmpty() ? null : after;
        });
    }

    int countHere() {
        return sessions.size();
    }

    long count() {
        return countHere() + countElsewhere;
    }

    /** Says that this server is alive, and tells its clients the number online. An empty server stays quiet. */
    void heartbeat() {
        int now = countHere();
        if (now > 0 || stored > 0) {
            database.write(this::announce);
            stored = now;
        }
        if (database.isShared()) {
            countElsewhere = database.read(sql -> sql.number(
                    "select sum(online) from seabattle_servers where seen_at > ? and id <> ?", aliveSince(), server));
        }
        long count = count();
        forEach(session -> session.tick(count));
    }

    int announce(Transaction sql) throws SQLException {
        return sql.update("""
                insert into seabattle_servers (id, online, seen_at) values (?, ?, ?)
                on conflict (id) do update set online = excluded.online, seen_at = excluded.seen_at""", server, countHere(), System.currentTimeMillis());
    }

    private void forEach(Consumer<ClientSession> action) {
        sessions.values().forEach(connections -> connections.forEach(action));
    }
}
