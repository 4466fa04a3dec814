package dev.cellwar.server.arena;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Seat;
import dev.cellwar.server.host.RefusalCode;
import dev.cellwar.server.storage.Database;
import dev.cellwar.server.storage.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Profiles and the leaderboard. Anyone may read them, so they tell only of finished games. */
final class Standings {
    private static final int LEADERS = 100;
    private static final int RECENT_SERIES = 10;

    record Tally(long won, long lost, long drawn) {}

    record Totals(
            String login,
            int rating,
            Tally series,
            long forfeits,
            Tally games,
            long moves,
            long thinkingMs,
            long meanThinkingMs,
            long refusedMoves) {}

    record Profile(Totals totals, List<PlayedSeries> recentSeries) {}

    /** There is no result while it goes on. */
    record PlayedSeries(String opponent, Optional<Result> result, boolean byForfeit, List<PlayedGame> games) {}

    record PlayedGame(String id, Result result) {}

    private record SeriesEnd(long series, Optional<Integer> winner, boolean byForfeit) {}

    private final Database database;

    Standings(Database database) {
        this.database = database;
    }

    List<Totals> leaderboard() {
        String query = """
                select * from arena_players where series_won + series_lost + series_drawn > 0
                order by rating desc, id limit ?""";
        return database.read(sql -> sql.list(query, Standings::totals, LEADERS));
    }

    Profile profile(String login) {
        return database.read(sql -> {
            long player = sql.number("select id from arena_players where login = ?", login);
            Totals totals = sql.first("select * from arena_players where id = ?", Standings::totals, player)
                    .orElseThrow(() ->
                            RefusalCode.NOT_FOUND.because("nobody has the login " + BadInputException.quote(login)));
            return new Profile(totals, recentSeries(sql, player));
        });
    }

    private static List<PlayedSeries> recentSeries(Sql sql, long player) throws SQLException {
        List<SeriesEnd> ends = sql.list(
                "select id, winner, forfeiter from arena_series where player_1 = ? or player_2 = ? order by id desc limit ?",
                row -> new SeriesEnd(
                        row.getLong(1),
                        row.getObject(2) == null ? Optional.empty() : Optional.of(row.getInt(2)),
                        row.getInt(3) != Result.NOBODY),
                player,
                player,
                RECENT_SERIES);
        List<PlayedSeries> played = new ArrayList<>();
        for (SeriesEnd end : ends) {
            Series series = Series.read(sql, end.series());
            Seat seat = series.at(Seat.FIRST).id() == player ? Seat.FIRST : Seat.SECOND;
            played.add(new PlayedSeries(
                    series.at(seat.other()).login(),
                    end.winner().map(winner -> Result.of(seat, winner)),
                    end.byForfeit(),
                    series.finished().stream()
                            .map(game -> new PlayedGame(game.id(), Result.of(seat, game.winner())))
                            .toList()));
        }
        return played;
    }

    private static Totals totals(ResultSet row) throws SQLException {
        long moves = row.getLong("moves");
        long thinking = row.getLong("thinking_ms");
        return new Totals(
                row.getString("login"),
                row.getInt("rating"),
                tally(row, "series"),
                row.getLong("series_forfeited"),
                tally(row, "games"),
                moves,
                thinking,
                thinking / Math.max(1, moves),
                row.getLong("refused_moves"));
    }

    private static Tally tally(ResultSet row, String of) throws SQLException {
        return new Tally(row.getLong(of + "_won"), row.getLong(of + "_lost"), row.getLong(of + "_drawn"));
    }
}
