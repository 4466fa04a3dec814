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
final class Online {
    static final Duration BEAT = Duration.ofSeconds(1);

    /** Selects the servers that are alive, given {@link #aliveSince}. */
    static final String LIVE_SERVERS = "select id from seabattle_servers where seen_at > ?";

    private static final long SILENCE_MILLIS = 5 * BEAT.toMillis();
    private static final String NEWS = "seabattle";

    private final Database database;
    private final String server = Tokens.newId();

    /** The sets are never changed, only replaced. */
    private final Map<String, Set<Session>> sessions = new ConcurrentHashMap<>();

    private volatile long elsewhere;
    private int stored;

    Online(Database database) {
        this.database = database;
        if (!database.isShared()) {
            database.write(sql -> sql.update("delete from seabattle_servers"));
        }
        database.channels()
                .subscribe(NEWS, id -> sessions.getOrDefault(id, Set.of()).forEach(Session::wake));
        database.channels().afterGap(() -> forEach(Session::wake));
    }

    /** Has a session look at the database again, wherever it is connected, once the transaction is committed. */
    static void wake(Transaction sql, String session) {
        sql.publish(NEWS, session);
    }

    static long aliveSince() {
        return System.currentTimeMillis() - SILENCE_MILLIS;
    }

    String server() {
        return server;
    }

    void add(Session session) {
        change(session, links -> links.add(session));
    }

    /** Removes a connection, and returns the others of its session. */
    Set<Session> remove(Session session) {
        change(session, links -> links.remove(session));
        return sessions.getOrDefault(session.identity().session(), Set.of());
    }

    private void change(Session session, Consumer<Set<Session>> change) {
        sessions.compute(session.identity().session(), (id, before) -> {
            Set<Session> after = new HashSet<>(before == null ? Set.of() : before);
            change.accept(after);
            return after.isEmpty() ? null : after;
        });
    }

    int here() {
        return sessions.size();
    }

    long count() {
        return here() + elsewhere;
    }

    /** Says that this server is alive, and tells its clients the number online. An empty server stays quiet. */
    void beat() {
        int now = here();
        if (now > 0 || stored > 0) {
            database.write(this::announce);
            stored = now;
        }
        if (database.isShared()) {
            elsewhere = database.read(sql -> sql.number(
                    "select sum(online) from seabattle_servers where seen_at > ? and id <> ?", aliveSince(), server));
        }
        long count = count();
        forEach(session -> session.tick(count));
    }

    int announce(Transaction sql) throws SQLException {
        return sql.update("""
                insert into seabattle_servers (id, online, seen_at) values (?, ?, ?)
                on conflict (id) do update set online = excluded.online, seen_at = excluded.seen_at""", server, here(), System.currentTimeMillis());
    }

    private void forEach(Consumer<Session> action) {
        sessions.values().forEach(links -> links.forEach(action));
    }
}
