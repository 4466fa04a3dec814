package dev.cellwar.server.arena;

import dev.cellwar.core.Seat;
import dev.cellwar.server.storage.Sql;
import dev.cellwar.server.storage.Transaction;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

/**
 * An action that changed nothing, and so is not in the match's journal.
 *
 * @param moves how many moves had been made by then
 * @param at Unix milliseconds
 */
record RefusedAction(int moves, Seat seat, Action action, String reason, long at) {
    /** Counts this unless the game is over, and keeps it unless the seat has had its most. Returns whether it is kept. */
    boolean store(Transaction sql, String game, int most) throws SQLException {
        String count = "update arena_games set %1$s = %1$s + 1 where id = ? and winner is null returning %1$s";
        long number = sql.number(count.formatted(column(seat)), game);
        if (number == 0 || number > most) {
            return false;
        }
        sql.update("""
                insert into arena_refusals (game_id, moves, seat, action, card, reason, refused_at)
                values (?, ?, ?, ?, ?, ?, ?)""", game, moves, seat.number(), action.name(), action.card().orElse(null), reason, at);
        return true;
    }

    /** Returns how many actions of a seat were refused, kept or not. */
    static long count(Sql sql, String game, Seat seat) throws SQLException {
        return sql.number("select " + column(seat) + " from arena_games where id = ?", game);
    }

    static List<RefusedAction> kept(Sql sql, String game) throws SQLException {
        return sql.list(
                "select moves, seat, action, card, reason, refused_at from arena_refusals where game_id = ? order by id",
                row -> new RefusedAction(
                        row.getInt(1),
                        Seat.of(row.getInt(2)),
                        new Action(row.getString(3), Optional.ofNullable(row.getString(4))),
                        row.getString(5),
                        row.getLong(6)),
                game);
    }

    private static String column(Seat seat) {
        return "refused_" + seat.number();
    }
}
