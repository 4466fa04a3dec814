package dev.cellwar.server.host;

import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Json;
import dev.cellwar.server.storage.Database;
import dev.cellwar.server.storage.Transaction;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The host's statements. */
final class Journal {
    private final Database database;

    Journal(Database database) {
        this.database = database;
    }

    static void create(Transaction sql, String id, MatchConfig config, List<JournalLine> lines, long now, long wakeAt)
            throws SQLException {
        sql.update(
                "insert into matches (id, terms, created_at, wake_at) values (?, ?, ?, ?)",
                id,
                Json.tree(config).toString(),
                now,
                wakeAt);
        for (int number = 0; number < lines.size(); number++) {
            append(sql, id, number, encode(lines.get(number)), now);
        }
    }

    static void setCreator(Transaction sql, String id, String creator) throws SQLException {
        sql.update("update matches set creator = ? where id = ?", creator, id);
    }

    static String encode(JournalLine line) {
        return Json.tagged(line).toString();
    }

    /** Returns false if the match already has a line with this number. */
    static boolean append(Transaction sql, String id, int number, String line, long at) throws SQLException {
        String insert = "insert into journal (match_id, number, written_at, line) values (?, ?, ?, ?)";
        return sql.update(insert + " on conflict do nothing", id, number, at, line) == 1;
    }

    static void schedule(Transaction sql, String id, long at) throws SQLException {
        sql.update("update matches set wake_at = ? where id = ?", at, id);
    }

    static void end(Transaction sql, String id, long at, long wakeAt) throws SQLException {
        sql.update("update matches set ended_at = ?, wake_at = ?, creator = null where id = ?", at, wakeAt, id);
        sql.update("delete from presence where match_id = ?", id);
    }

    Optional<MatchConfig> config(String id) {
        return database.read(sql -> sql.first("select terms from matches where id = ?", row -> row.getString(1), id))
                .map(text -> Json.read(Json.parse(text), MatchConfig.class));
    }

    List<JournalLine.Timed> lines(String id, int from) {
        return database.read(sql -> sql.list(
                "select line, written_at from journal where match_id = ? and number >= ? order by number",
                row -> new JournalLine.Timed(
                        Json.readTagged(Json.parse(row.getString(1)), JournalLine.class), row.getLong(2)),
                id,
                from));
    }

    long countOpen() {
        return database.read(sql -> sql.number("select count(*) from matches where ended_at is null"));
    }

    long countOpenOf(String creator) {
        return database.read(
                sql -> sql.number("select count(*) from matches where ended_at is null and creator = ?", creator));
    }

    /** Takes matches that are due, and puts them off so that no other server does until this one has failed. */
    List<String> claimDue(long now, long until, int most) {
        String due = "select id from matches where wake_at <= ? order by wake_at limit ?";
        if (database.read(sql -> sql.list(due, row -> true, now, 1)).isEmpty()) {
            return List.of();
        }
        return database.write(sql -> sql.list(
                "update matches set wake_at = ? where id in (" + due + sql.skipLocked() + ") returning id",
                row -> row.getString(1),
                until,
                now,
                most));
    }

    /** Sets when a match is next due, unless it has changed that itself since it was claimed. */
    void reschedule(String id, long claimedUntil, long wakeAt) {
        database.writeLater(
                id,
                sql -> sql.update(
                        "update matches set wake_at = ? where id = ? and wake_at = ?", wakeAt, id, claimedUntil));
    }

    void unschedule(String id) {
        database.writeLater(id, sql -> sql.update("update matches set wake_at = null where id = ?", id));
    }

    void storeLastSeen(String id, Seat seat, long at) {
        database.writeLater(id, sql -> sql.update("""
                insert into presence (match_id, seat, seen_at)
                select id, ?, ? from matches where id = ? and ended_at is null
                on conflict (match_id, seat) do update set seen_at = excluded.seen_at
                where presence.seen_at < excluded.seen_at""", seat.number(), at, id));
    }

    Map<Seat, Long> lastSeen(String id) {
        return database
                .read(sql -> sql.list(
                        "select seat, seen_at from presence where match_id = ?",
                        row -> Map.entry(Seat.of(row.getInt(1)), row.getLong(2)),
                        id))
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    long timersSince() {
        return database.read(sql -> sql.number("select since from fresh_timers"));
    }

    void restartTimers(long now) {
        database.write(sql -> sql.update("update fresh_timers set since = ? where since < ?", now, now));
    }
}
