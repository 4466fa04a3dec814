package dev.cellwar.server.seabattle;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.RefusedException;
import dev.cellwar.core.json.Json;
import dev.cellwar.rules.seabattle.SeaBattle;
import dev.cellwar.server.host.Tokens;
import dev.cellwar.server.settings.Limit;
import dev.cellwar.server.storage.Database;
import dev.cellwar.server.storage.Sql;
import dev.cellwar.server.storage.Transaction;
import dev.cellwar.server.web.Services;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/**
 * The players who wait for an opponent. The queue, an invite and a rematch are all pools, and a match begins
 * when two players of one pool are connected: whoever leaves the page to send a link does not lose by it.
 */
final class Lobby {
    static final String QUEUE = "queue";

    enum Role {
        QUEUE,
        HOST,
        GUEST,
        REMATCH;

        String stored() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    record Place(Role role, String pool) {}

    record Invite(String name, JsonNode options) {}

    private static final String CONNECTED = "server in (" + Online.LIVE_SERVERS + ")";
    private static final String ABSENT = "(server is null or not " + CONNECTED + ")";

    private final Database database;
    private final Online online;
    private final Shipwright shipwright;
    private final Battles battles;
    private final long patienceMillis;

    Lobby(Services services, Online online, Shipwright shipwright, Battles battles) {
        this.online = online;
        this.shipwright = shipwright;
        this.battles = battles;
        database = services.database();
        patienceMillis = TimeUnit.SECONDS.toMillis(services.settings().limit(Limit.WAITING_SECONDS));
    }

    /** Puts a player in a pool, in place of any that it was in. */
    void enter(Captain captain, String link, Place place, SeaBattle rules) {
        String session = captain.identity().session();
        String options = Shipwright.optionsOf(rules).toString();
        database.write(sql -> {
            free(sql, session);
            if (place.role() == Role.GUEST) {
                admitGuest(sql, place.pool());
            }
            int entered = sql.update(
                    """
                    insert into seabattle_waiting
                    (session, profile, name, fleet, options, pool, role, server, link, seen_at)
                    values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) on conflict do nothing""",
                    session,
                    captain.identity().profile(),
                    captain.name(),
                    captain.fleet(),
                    options,
                    place.pool(),
                    place.role().stored(),
                    online.server(),
                    link,
                    System.currentTimeMillis());
            if (entered == 0) {
                throw Mistake.INVITE_NOT_VALID.because("someone else has just taken this place");
            }
            Online.wake(sql, session);
            if (place.role() == Role.REMATCH) {
                Battles.wakePlayers(sql, place.pool());
            }
            return online.announce(sql);
        });
        // Only a later transaction sees a player who entered at the same moment on another server.
        pair(place.pool(), rules);
    }

    private static void admitGuest(Transaction sql, String code) throws SQLException {
        requireInvite(sql, code);
        sql.update(
                "delete from seabattle_waiting where pool = ? and role = 'guest' and " + ABSENT,
                code,
                Online.aliveSince());
    }

    void playBot(Captain captain, Level level, SeaBattle rules) {
        database.write(sql -> {
            free(sql, captain.identity().session());
            return battles.begin(sql, rules, List.of(captain), Optional.of(level));
        });
    }

    /** The order matters: withdrawing waits for a server that is pairing the player, whose match then shows. */
    private static void free(Transaction sql, String session) throws SQLException {
        withdraw(sql, session);
        if (Battles.latest(sql, session).filter(seat -> !seat.over()).isPresent()) {
            throw Mistake.STATE_NOT_VALID.because("you are in a match already");
        }
    }

    void withdraw(String session) {
        if (placeOf(session).isPresent()) {
            database.write(sql -> withdraw(sql, session));
        }
    }

    private static boolean withdraw(Transaction sql, String session) throws SQLException {
        Optional<Place> left =
                sql.first("delete from seabattle_waiting where session = ? returning role, pool", place(), session);
        if (left.isEmpty()) {
            return false;
        }
        Online.wake(sql, session);
        String pool = left.get().pool();
        if (left.get().role() == Role.HOST) {
            sql.list("delete from seabattle_waiting where pool = ? returning session", row -> row.getString(1), pool)
                    .forEach(guest -> Online.wake(sql, guest));
        } else if (left.get().role() == Role.REMATCH) {
            Battles.wakePlayers(sql, pool);
        }
        return true;
    }

    Optional<Place> placeOf(String session) {
        return database.read(
                sql -> sql.first("select role, pool from seabattle_waiting where session = ?", place(), session));
    }

    private static Sql.Row<Place> place() {
        return row -> new Place(Role.valueOf(row.getString(1).toUpperCase(Locale.ROOT)), row.getString(2));
    }

    boolean isRematchOffered(String match, String session) {
        String query = "select count(*) from seabattle_waiting where pool = ? and session <> ?";
        return database.read(sql -> sql.number(query, match, session)) > 0;
    }

    Invite invite(String code) {
        return database.read(sql -> requireInvite(sql, code));
    }

    private static Invite requireInvite(Sql sql, String code) throws SQLException {
        Optional<Invite> found = Tokens.isId(code)
                ? sql.first(
                        "select name, options from seabattle_waiting where pool = ? and role = 'host'",
                        row -> new Invite(row.getString(1), Json.parse(row.getString(2))),
                        code)
                : Optional.empty();
        return found.orElseThrow(() -> Mistake.INVITE_NOT_VALID.because("the invite is unknown, used or withdrawn"));
    }

    /** Notes where a waiting player is connected now. The next {@link #pairStragglers} can pair it. */
    void comeBack(String session, String link) {
        if (placeOf(session).isPresent()) {
            database.write(sql -> sql.update(
                    "update seabattle_waiting set server = ?, link = ?, seen_at = ? where session = ?",
                    online.server(),
                    link,
                    System.currentTimeMillis(),
                    session));
        }
    }

    /** Keeps a player's place, but pairs nobody with it. A newer connection's claim stands. */
    void stepOut(String session, String link) {
        if (placeOf(session).isPresent()) {
            database.write(sql -> sql.update(
                    "update seabattle_waiting set server = null, seen_at = ? where session = ? and link = ?",
                    System.currentTimeMillis(),
                    session,
                    link));
        }
    }

    /** Pairs those who came back, or were passed over while another server held their rows. */
    void pairStragglers() {
        if (online.here() == 0) {
            return;
        }
        List<Map.Entry<String, String>> pools = database.read(sql -> sql.list(
                "select pool, min(options) from seabattle_waiting where " + CONNECTED
                        + " group by pool having count(*) > 1",
                row -> Map.entry(row.getString(1), row.getString(2)),
                Online.aliveSince()));
        pools.forEach(pool -> pair(pool.getKey(), shipwright.rules(Json.parse(pool.getValue()))));
    }

    private void pair(String pool, SeaBattle rules) {
        String ready = "select count(*) from seabattle_waiting where pool = ? and " + CONNECTED;
        try {
            boolean more = true;
            while (more) {
                more = database.read(sql -> sql.number(ready, pool, Online.aliveSince())) > 1
                        && database.write(sql -> pairFirstTwo(sql, pool, rules));
            }
        } catch (RefusedException full) {
            // The server is at its limit of open matches, so they wait on.
        }
    }

    private boolean pairFirstTwo(Transaction sql, String pool, SeaBattle rules) throws SQLException {
        List<Captain> two = sql.list(
                "select session, profile, name, fleet from seabattle_waiting where pool = ? and " + CONNECTED
                        + " order by id limit 2" + sql.skipLocked(),
                row -> new Captain(
                        new Identity(row.getString(1), row.getString(2)), row.getString(3), row.getString(4)),
                pool,
                Online.aliveSince());
        if (two.size() < 2) {
            return false;
        }
        for (Captain captain : two) {
            sql.update(
                    "delete from seabattle_waiting where session = ?",
                    captain.identity().session());
        }
        battles.begin(sql, rules, two, Optional.empty());
        return true;
    }

    /** Withdraws those who have been away too long, and forgets dead servers. */
    void forgetAbsent() {
        long before = System.currentTimeMillis() - patienceMillis;
        List<String> gone = database.read(sql -> sql.list(
                "select session from seabattle_waiting where seen_at < ? and " + ABSENT,
                row -> row.getString(1),
                before,
                Online.aliveSince()));
        gone.forEach(session -> database.writeLater(null, sql -> withdraw(sql, session)));
        database.writeLater(null, sql -> sql.update("delete from seabattle_servers where seen_at < ?", before));
    }
}
