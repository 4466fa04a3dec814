package dev.cellwar.server.host;

import dev.cellwar.core.RefusedException;
import dev.cellwar.server.operations.Metrics;
import dev.cellwar.server.storage.Transaction;
import java.sql.SQLException;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The matches that no server runs until the operator releases them. Their timers stand still. */
final class SetAsideMatches {
    /** The topic on which other servers hear that the list has changed. */
    static final String CHANGED = "set-aside";

    private final Host host;

    /** The causes of those that the database does not know of yet, by id. */
    private final Map<String, String> unstored = new ConcurrentHashMap<>();

    private volatile Set<String> stored = Set.of();

    SetAsideMatches(Host host, Metrics metrics) {
        this.host = host;
        metrics.gauge(
                "matches_set_aside",
                "Matches that wait for the operator, on all servers",
                () -> (double) Stream.concat(stored.stream(), unstored.keySet().stream())
                        .distinct()
                        .count());
    }

    static RefusedException refusal() {
        return RefusalCode.SET_ASIDE.because("the match is set aside, since its rules or a bot went past a limit of the"
                + " server; nobody loses by this, and the operator can release it");
    }

    /** Sets a match aside, without waiting for anything. */
    void add(String id, String cause) {
        unstored.put(id, cause);
        host.database().writeLater(id, sql -> store(sql, id));
        host.cache().discard(id, refusal());
    }

    private boolean store(Transaction sql, String id) throws SQLException {
        String cause = unstored.get(id);
        if (cause != null) {
            Journal.setAside(sql, id, cause);
            sql.publishToOthers(CHANGED, id);
            sql.afterCommit(() -> {
                stored = Stream.concat(stored.stream(), Stream.of(id)).collect(Collectors.toSet());
                unstored.remove(id);
            });
        }
        return cause != null;
    }

    boolean isUnstored(String id) {
        return unstored.containsKey(id);
    }

    /** Stores what an outage kept out of the database. */
    void storeAll() {
        unstored.keySet().forEach(id -> host.database().write(id, sql -> store(sql, id)));
    }

    /** Reads the list again, and stops running the matches that another server has set aside. */
    synchronized void refresh() {
        Set<String> ids = Set.copyOf(host.journal().setAsideIds());
        stored = ids;
        ids.forEach(id -> host.cache().discard(id, refusal()));
    }

    /** Lets a match go on with fresh timers, if it is set aside. */
    synchronized void release(String id) {
        storeAll();
        host.database().write(id, sql -> {
            sql.publishToOthers(CHANGED, id);
            return Journal.release(sql, id, System.currentTimeMillis());
        });
        refresh();
    }
}
