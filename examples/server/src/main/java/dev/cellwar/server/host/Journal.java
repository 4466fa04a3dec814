package dev.cellwar.server.host;

import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Json;
import dev.cellwar.server.storage.Database;
import dev.cellwar.server.storage.Sql;
import dev.cellwar.server.storage.Transaction;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The host's statements. */
final class Journal {
    /** What a match's own row says. */
    record MatchRow(MatchConfig config, boolean isSetAside, long releasedAt) {}

    /** Matches that are due, and since when the first of them has been. */
    record Claims(List<String> ids, long dueSince) {}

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

    /** Makes a match due at a time, unless it is due earlier. */
    static void scheduleBy(Transaction sql, String id, long at) throws SQLException {
        sql.update("update matches set wake_at = ? where id = ? and wake_at > ?", at, id, at);
    }

    static void end(Transaction sql, String id, long at, long wakeAt) throws SQLException {
        sql.update("update matches set ended_at = ?, wake_at = ?, creator = null where id = ?", at, wakeAt, id);
        sql.update("delete from presence where match_id = ?", id);
    }

    /** Returns the number of a match's next line, or 0 if it has ended. */
    static int nextLineIfOpen(Transaction sql, String id) throws SQLException {
        return (int) sql.number("""
                select max(j.number) + 1 from journal j join matches m on m.id = j.match_id
                where m.id = ? and m.ended_at is null""", id);
    }

    /** Writes as a move does, and leaves nothing behind. */
    static boolean probe(Transaction sql) throws SQLException {
        String id = "probe " + Tokens.newId();
        return append(sql, id, 0, "", 0) && sql.update("delete from journal where match_id = ?", id) == 1;
    }

    static void setAside(Transaction sql, String id, String cause) throws SQLException {
        sql.update("update matches set set_aside = ?, wake_at = null where id = ?", cause, id);
    }

    static int release(Transaction sql, String id, long now) throws SQLException {
        return sql.update(
                "update matches set set_aside = null, released_at = ?, wake_at = ? where id = ? and set_aside is not null",
                now,
                now,
                id);
    }

    List<String> setAsideIds() {
        return database.read(
                sql -> sql.list("select id from matches where set_aside is not null", row -> row.getString(1)));
    }

    List<MatchControl.ListedMatch> list(boolean onlySetAside, String after, int most) {
        String query = "select id, terms, created_at, ended_at, set_aside from matches where (set_aside is not null"
                + (onlySetAside ? "" : " or ended_at is null") + ") and id > ? order by id limit ?";
        return database.read(sql -> sql.list(query, Journal::listed, after, most));
    }

    private static MatchControl.ListedMatch listed(ResultSet row) throws SQLException {
        MatchConfig config = config(row.getString(2));
        return new MatchControl.ListedMatch(
                row.getString(1),
                config.rules(),
                config.protocol(),
                row.getLong(3),
                row.getObject(4) != null,
                Optional.ofNullable(row.getString(5)));
    }

    Optional<MatchRow> match(String id) {
        return database.read(sql -> sql.first(
                "select terms, set_aside, released_at from matches where id = ?",
                row -> new MatchRow(config(row.getString(1)), row.getString(2) != null, row.getLong(3)),
                id));
    }

    private static MatchConfig config(String terms) {
        return Json.read(Json.parse(terms), MatchConfig.class);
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

    static long countOpenOf(Sql sql, String creator) throws SQLException {
        return sql.number("select count(*) from matches where ended_at is null and creator = ?", creator);
    }

    /** Takes matches that are due, and puts them off so that no other server does until this one has failed. */
    Claims claimDue(long now, long until, int most) {
        String due = " from matches where wake_at <= ? and set_aside is null order by wake_at limit ?";
        Optional<Long> first = database.read(sql -> sql.first("select wake_at" + due, row -> row.getLong(1), now, 1));
        if (first.isEmpty()) {
            return new Claims(List.of(), now);
        }
        List<String> ids = database.write(sql -> sql.list(
                "update matches set wake_at = ? where id in (select id" + due + sql.skipLocked() + ") returning id",
                row -> row.getString(1),
                until,
                now,
                most));
        return new Claims(ids, first.get());
    }

    /** Sets when a match is next due, unless it has asked for an earlier time since it was claimed. */
    void reschedule(String id, long claimedUntil, long wakeAt) {
        database.writeLater(
                id,
                sql -> sql.update(
                        "update matches set wake_at = ? where id = ? and (wake_at = ? or wake_at > ?)",
                        wakeAt,
                        id,
                        claimedUntil,
                        wakeAt));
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

    /** It fails for as long as moves would. */
    void restartTimers(long now) {
        database.write(
                sql -> probe(sql) && sql.update("update fresh_timers set since = ? where since < ?", now, now) > 0);
    }
}
