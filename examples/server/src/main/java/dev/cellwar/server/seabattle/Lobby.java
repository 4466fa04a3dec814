package dev.cellwar.server.seabattle;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.RefusedException;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Json;
import dev.cellwar.rules.seabattle.SeaBattle;
import dev.cellwar.server.host.Host;
import dev.cellwar.server.host.LockedMatch;
import dev.cellwar.server.host.RefusalCode;
import dev.cellwar.server.host.Rematch;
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
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * The players who wait for an opponent. The queue and an invite are pools, and a match begins when two players of one
 * pool are connected: whoever leaves the page to send a link does not lose by it. A rematch is the host's to make, and its
 * pool only keeps the fleets.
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

    private record Offer(String match, Seat seat, String name, Optional<String> creator) {}

    private static final String CONNECTED = "server in (" + OnlinePlayers.LIVE_SERVERS + ")";
    private static final String ABSENT = "(server is null or not " + CONNECTED + ")";

    private final Host host;
    private final Database database;
    private final OnlinePlayers online;
    private final FleetParser fleetParser;
    private final BattleStore battles;
    private final long waitingMillis;

    Lobby(Services services, OnlinePlayers online, FleetParser fleetParser, BattleStore battles) {
        this.online = online;
        this.fleetParser = fleetParser;
        this.battles = battles;
        host = services.host();
        database = services.database();
        waitingMillis = TimeUnit.SECONDS.toMillis(services.settings().limit(Limit.WAITING_SECONDS));
    }

    /** Puts a player in a pool, in place of any that it was in. */
    void enter(WaitingPlayer player, String connectionId, Place place, SeaBattle rules) {
        String session = player.identity().session();
        String options = FleetParser.optionsOf(rules).toString();
        database.write(sql -> {
            makeReady(sql, player);
            if (place.role() == Role.GUEST) {
                admitGuest(sql, place.pool());
            }
            int entered = sql.update(
                    """
                    insert into seabattle_waiting
                    (session, profile, name, fleet, options, pool, role, server, link, seen_at, creator)
                    values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) on conflict do nothing""",
                    session,
                    player.identity().profile(),
                    player.name(),
                    player.fleet(),
                    options,
                    place.pool(),
                    place.role().stored(),
                    online.server(),
                    connectionId,
                    System.currentTimeMillis(),
                    player.creator().orElseThrow());
            if (entered == 0) {
                throw ErrorCode.INVITE_NOT_VALID.because("someone else has just taken this place");
            }
            OnlinePlayers.wake(sql, session);
            return online.announce(sql);
        });
        if (place.role() != Role.REMATCH) {
            // Only a later transaction sees a player who entered at the same moment on another server.
            pair(place.pool(), rules);
        }
    }

    private static void admitGuest(Transaction sql, String code) throws SQLException {
        requireInvite(sql, code);
        sql.update(
                "delete from seabattle_waiting where pool = ? and role = 'guest' and " + ABSENT,
                code,
                OnlinePlayers.aliveSince());
    }

    void playBot(WaitingPlayer player, BotLevel level, SeaBattle rules) {
        database.write(sql -> {
            makeReady(sql, player);
            return battles.begin(sql, rules, List.of(player), Optional.of(level));
        });
    }

    /** The order matters: withdrawing waits for a server that is pairing the player, whose match then shows. */
    private void makeReady(Transaction sql, WaitingPlayer player) throws SQLException {
        String session = player.identity().session();
        withdraw(sql, session);
        if (BattleStore.latest(sql, session).filter(seat -> !seat.over()).isPresent()) {
            throw ErrorCode.STATE_NOT_VALID.because("you are in a match already");
        }
        host.creator().requireShare(sql, player.creator().orElseThrow());
    }

    void withdraw(String session) {
        if (placeOf(session).isPresent()) {
            database.write(sql -> withdraw(sql, session));
        }
    }

    private boolean withdraw(Transaction sql, String session) throws SQLException {
        Optional<Place> left =
                sql.first("delete from seabattle_waiting where session = ? returning role, pool", place(), session);
        if (left.isEmpty()) {
            return false;
        }
        OnlinePlayers.wake(sql, session);
        String pool = left.get().pool();
        if (left.get().role() == Role.HOST) {
            sql.list("delete from seabattle_waiting where pool = ? returning session", row -> row.getString(1), pool)
                    .forEach(guest -> OnlinePlayers.wake(sql, guest));
        } else if (left.get().role() == Role.REMATCH) {
            BattleStore.latest(sql, session)
                    .ifPresent(held -> sql.afterCommit(() -> {
                        CompletableFuture<?> unused = host.submit(pool, locked -> {
                            locked.social()
                                    .answerRematch(
                                            held.seat(), Rematch.Answer.WITHDRAW, Rematch.Claim.NONE, Optional.empty());
                            return true;
                        });
                    }));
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

    /**
     * Accepts the rematch that a session waits for, if it does. That begins it, if the other player is ready too.
     * Returns whether both want it and it cannot begin yet, which must then be tried again.
     */
    boolean offerRematch(String session) {
        return offerOf(session)
                .filter(offer -> host.use(offer.match(), locked -> accept(locked, session)))
                .isPresent();
    }

    private boolean accept(LockedMatch locked, String session) {
        // The offer may have been declined while this waited for its turn.
        Optional<Offer> waiting = offerOf(session)
                .filter(offer -> offer.match().equals(locked.game().id()));
        if (waiting.isEmpty()) {
            return false;
        }
        Offer offer = waiting.get();
        Rematch.Claim claim = new Rematch.Claim(Optional.empty(), Optional.of(offer.name()));
        try {
            locked.social().answerRematch(offer.seat(), Rematch.Answer.ACCEPT, claim, offer.creator());
        } catch (RefusedException e) {
            if (RefusalCode.TOO_MANY_MATCHES.isCodeOf(e)) {
                return true;
            }
            throw e;
        }
        Rematch rematch = locked.game().rematch();
        return rematch.matchId().isEmpty()
                && rematch.accepted().contains(offer.seat().other());
    }

    private Optional<Offer> offerOf(String session) {
        return database.read(sql -> sql.first(
                """
                select w.pool, s.seat, w.name, w.creator from seabattle_waiting w
                join seabattle_seats s on s.match_id = w.pool and s.session = w.session
                where w.session = ? and w.role = 'rematch'""",
                row -> new Offer(
                        row.getString(1),
                        Seat.of(row.getInt(2)),
                        row.getString(3),
                        Optional.ofNullable(row.getString(4))),
                session));
    }

    static long countConnected(Sql sql, String pool) throws SQLException {
        return sql.number(
                "select count(*) from seabattle_waiting where pool = ? and " + CONNECTED,
                pool,
                OnlinePlayers.aliveSince());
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
        return found.orElseThrow(() -> ErrorCode.INVITE_NOT_VALID.because("the invite is unknown, used or withdrawn"));
    }

    /** Notes where a waiting player is connected now. The next {@link #pairRemaining} can pair it. */
    void markConnected(String session, String connectionId) {
        if (placeOf(session).isPresent()) {
            database.write(sql -> sql.update(
                    "update seabattle_waiting set server = ?, link = ?, seen_at = ? where session = ?",
                    online.server(),
                    connectionId,
                    System.currentTimeMillis(),
                    session));
        }
    }

    /** Keeps a player's place, but pairs nobody with it. A newer connection's claim stands. */
    void markDisconnected(String session, String connectionId) {
        if (placeOf(session).isPresent()) {
            database.write(sql -> sql.update(
                    "update seabattle_waiting set server = null, seen_at = ? where session = ? and link = ?",
                    System.currentTimeMillis(),
                    session,
                    connectionId));
        }
    }

    /** Pairs those who came back, or were passed over while another server held their rows. */
    void pairRemaining() {
        if (online.countHere() == 0) {
            return;
        }
        List<Map.Entry<String, String>> pools = database.read(sql -> sql.list(
                "select pool, min(options) from seabattle_waiting where role <> 'rematch' and " + CONNECTED
                        + " group by pool having count(*) > 1",
                row -> Map.entry(row.getString(1), row.getString(2)),
                OnlinePlayers.aliveSince()));
        pools.forEach(pool -> pair(pool.getKey(), fleetParser.rules(Json.parse(pool.getValue()))));
    }

    private void pair(String pool, SeaBattle rules) {
        try {
            boolean more = true;
            while (more) {
                more = database.read(sql -> countConnected(sql, pool)) > 1
                        && database.write(sql -> pairFirstTwo(sql, pool, rules));
            }
        } catch (RefusedException full) {
            // The server is at its limit of open matches, so they wait on.
        }
    }

    private boolean pairFirstTwo(Transaction sql, String pool, SeaBattle rules) throws SQLException {
        List<WaitingPlayer> two = sql.list(
                "select session, profile, name, fleet, creator from seabattle_waiting where pool = ? and " + CONNECTED
                        + " order by id limit 2" + sql.skipLocked(),
                row -> new WaitingPlayer(
                        new ClientIdentity(row.getString(1), row.getString(2)),
                        row.getString(3),
                        row.getString(4),
                        Optional.ofNullable(row.getString(5))),
                pool,
                OnlinePlayers.aliveSince());
        if (two.size() < 2) {
            return false;
        }
        for (WaitingPlayer player : two) {
            sql.update(
                    "delete from seabattle_waiting where session = ?",
                    player.identity().session());
        }
        battles.begin(sql, rules, two, Optional.empty());
        return true;
    }

    /** Withdraws those who have been away too long, and forgets dead servers. */
    void forgetAbsent() {
        long before = System.currentTimeMillis() - waitingMillis;
        if (before < host.timersSince()) {
            // Nobody could come back while the server or the database was down.
            return;
        }
        List<String> gone = database.read(sql -> sql.list(
                "select session from seabattle_waiting where seen_at < ? and " + ABSENT,
                row -> row.getString(1),
                before,
                OnlinePlayers.aliveSince()));
        gone.forEach(session -> database.writeLater(null, sql -> withdraw(sql, session)));
        database.writeLater(null, sql -> sql.update("delete from seabattle_servers where seen_at < ?", before));
    }
}
