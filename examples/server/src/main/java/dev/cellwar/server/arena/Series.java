package dev.cellwar.server.arena;

import dev.cellwar.core.Seat;
import dev.cellwar.server.storage.Sql;
import java.sql.SQLException;
import java.util.Collections;
import java.util.List;

/**
 * A series as it stands. A winner is a seat's number, or {@link Result#NOBODY}.
 *
 * @param players by seat, which they keep in every game
 * @param finished its finished games, in order
 */
record Series(long id, List<Player> players, List<Finished> finished) {
    static final int GAMES = 10;
    static final List<Seat> SEATS = Seat.first(2);

    record Player(long id, String login, int rating) {}

    record Finished(String id, int winner) {}

    static Series read(Sql sql, long id) throws SQLException {
        List<Player> players = sql.list("""
                select p.id, p.login, p.rating from arena_series s
                join arena_players p on p.id in (s.player_1, s.player_2)
                where s.id = ? order by p.id = s.player_2""", row -> new Player(row.getLong(1), row.getString(2), row.getInt(3)), id);
        List<Finished> finished = sql.list(
                "select id, winner from arena_games where series_id = ? and winner is not null order by number",
                row -> new Finished(row.getString(1), row.getInt(2)),
                id);
        return new Series(id, players, finished);
    }

    Player at(Seat seat) {
        return players.get(seat.index());
    }

    /** Returns who has won more games, as a winner. */
    int leader() {
        int lead = wins(Seat.FIRST) - wins(Seat.SECOND);
        return lead == 0 ? Result.NOBODY : (lead > 0 ? Seat.FIRST : Seat.SECOND).number();
    }

    private int wins(Seat seat) {
        return Collections.frequency(finished.stream().map(Finished::winner).toList(), seat.number());
    }
}
