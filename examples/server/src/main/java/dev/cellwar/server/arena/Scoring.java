package dev.cellwar.server.arena;

import dev.cellwar.core.Seat;
import dev.cellwar.server.host.HostedGame;
import dev.cellwar.server.storage.Transaction;
import java.sql.SQLException;
import java.util.List;

/** Adds what has just ended to its players' totals. */
final class Scoring {
    private static final double ELO_K = 32;
    private static final double ELO_TENFOLD_ODDS = 400;

    private Scoring() {}

    static void countGame(Transaction sql, Series series, HostedGame game, int winner) throws SQLException {
        List<TimedMove> moves = TimedMove.allOf(game);
        for (Seat seat : Series.SEATS) {
            sql.update(
                    """
                    update arena_players set games_%1$s = games_%1$s + 1, moves = moves + ?,
                    thinking_ms = thinking_ms + ?, refused_moves = refused_moves + ? where id = ?""".formatted(Result.of(seat, winner).column),
                    game.movesMade(seat),
                    moves.stream()
                            .filter(move -> move.seat() == seat)
                            .mapToLong(TimedMove::thinkingMillis)
                            .sum(),
                    RefusedAction.count(sql, game.id(), seat),
                    series.at(seat).id());
        }
    }

    static void countSeries(Transaction sql, Series series, int winner, int forfeiter) throws SQLException {
        int lead = series.at(Seat.FIRST).rating() - series.at(Seat.SECOND).rating();
        int gain = ratingGain(lead, Result.of(Seat.FIRST, winner));
        for (Seat seat : Series.SEATS) {
            sql.update(
                    """
                    update arena_players set series_%1$s = series_%1$s + 1,
                    series_forfeited = series_forfeited + ?, rating = rating + ? where id = ?""".formatted(Result.of(seat, winner).column),
                    seat.number() == forfeiter ? 1 : 0,
                    seat == Seat.FIRST ? gain : -gain,
                    series.at(seat).id());
        }
    }

    /** Returns the Elo points that a player takes from an opponent whose rating it leads by so much. */
    static int ratingGain(int lead, Result result) {
        double expected = 1 / (1 + Math.pow(10, -lead / ELO_TENFOLD_ODDS));
        return (int) Math.rint(ELO_K * (result.points - expected));
    }
}
