package dev.cellwar.server.seabattle;

import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.server.host.HostedGame;
import dev.cellwar.server.host.ProtocolHooks;
import dev.cellwar.server.storage.Database;
import dev.cellwar.server.storage.Transaction;
import java.sql.SQLException;
import java.util.Optional;

/** Keeps this protocol's rows in step with its matches, whichever protocol changes them. */
record BattleHooks(Database database) implements ProtocolHooks {
    @Override
    public void ended(Transaction sql, HostedGame game) throws SQLException {
        BattleStore.recordEnd(sql, game);
    }

    @Override
    public void socialChange(Transaction sql, HostedGame game) throws SQLException {
        BattleStore.wakePlayers(sql, game.id());
    }

    /** Two sessions of one profile may play each other, so a session comes first. */
    @Override
    public Optional<Seat> holderOf(HostedGame game, String secretHash) {
        return database.read(
                sql -> sql.first("""
                select seat from seabattle_seats where match_id = ? and (session = ? or profile = ?)
                order by case when session = ? then 0 else seat end limit 1""", row -> Seat.of(row.getInt(1)), game.id(), secretHash, secretHash, secretHash));
    }

    /** A session that still waited would make its offer again. */
    @Override
    public void offersDropped(Transaction sql, HostedGame game, Seats seats) throws SQLException {
        for (Seat seat : seats.list()) {
            sql.update("""
                    delete from seabattle_waiting where pool = ?
                    and session in (select session from seabattle_seats where match_id = ? and seat = ?)""", game.id(), game.id(), seat.number());
        }
    }

    @Override
    public boolean areReadyForRematch(HostedGame game, Seats seats) {
        return database.read(sql -> Lobby.countConnected(sql, game.id())) == seats.size();
    }

    /** Those who accepted here have waited with a name and a fleet. Any other places its own. */
    @Override
    public void rematched(Transaction sql, HostedGame game, String newId) throws SQLException {
        sql.update(
                "insert into seabattle_matches (id, options, bot) select ?, options, bot from seabattle_matches where id = ?",
                newId,
                game.id());
        sql.update("""
                insert into seabattle_seats (match_id, seat, session, profile, opponent, fleet)
                select ?, 3 - s.seat, s.session, s.profile, coalesce(o.name, s.opponent), coalesce(w.fleet, '')
                from seabattle_seats s
                left join seabattle_waiting w on w.pool = s.match_id and w.session = s.session
                left join seabattle_waiting o on o.pool = s.match_id and o.session <> s.session
                where s.match_id = ?""", newId, game.id());
        sql.update("delete from seabattle_waiting where pool = ?", game.id());
    }
}
