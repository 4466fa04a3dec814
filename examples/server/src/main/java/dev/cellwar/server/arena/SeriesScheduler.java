package dev.cellwar.server.arena;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.RefusedException;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Json;
import dev.cellwar.server.host.Entrant;
import dev.cellwar.server.host.Host;
import dev.cellwar.server.host.HostedGame;
import dev.cellwar.server.host.NewMatch;
import dev.cellwar.server.host.Timers;
import dev.cellwar.server.settings.Limit;
import dev.cellwar.server.storage.Transaction;
import dev.cellwar.server.web.Services;
import java.sql.SQLException;
import java.time.Duration;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Takes a series from game to game. One transaction ends a game and deals the next, so no crash falls between. */
final class SeriesScheduler {
    private static final Timers TIMERS = Timers.NONE.withMove(Duration.ofSeconds(60));
    private static final JsonNode OPTIONS = Json.tree(Map.of("throw_in_after_take", false));

    private final Host host;
    private final int nameLength;

    SeriesScheduler(Services services) {
        host = services.host();
        nameLength = services.settings().limit(Limit.NAME_LENGTH);
    }

    /** Takes two players, whose rows the transaction holds, out of the pool. */
    void begin(Transaction sql, long first, long second) throws SQLException {
        long id = sql.number("insert into arena_series (player_1, player_2) values (?, ?) returning id", first, second);
        sql.update("update arena_players set series_id = ?, polled_at = null where id in (?, ?)", id, first, second);
        deal(sql, Series.read(sql, id));
    }

    /** Deals the game that the server had no room for when the one before it ended. */
    void resume(Transaction sql, long id) throws SQLException {
        if (sql.number("select id from arena_series where id = ? and winner is null" + sql.skipLocked(), id) != 0
                && sql.number("select count(*) from arena_games where series_id = ? and winner is null", id) == 0) {
            deal(sql, Series.read(sql, id));
        }
    }

    void afterGame(Transaction sql, HostedGame game) throws SQLException {
        int winner = Result.winner(game.outcome().orElseThrow());
        long id = sql.number("update arena_games set winner = ? where id = ? returning series_id", winner, game.id());
        Series series = Series.read(sql, id);
        Scoring.countGame(sql, series, game, winner);
        if (!game.departed().isEmpty()) {
            end(sql, series, winner, game.departed().list().get(0).number());
        } else if (series.finished().size() == Series.GAMES) {
            end(sql, series, series.leader(), Result.NOBODY);
        } else {
            try {
                deal(sql, series);
            } catch (RefusedException noRoom) {
                // The move that ended this game must stand. Either player's next poll resumes the series.
            }
        }
    }

    private static void end(Transaction sql, Series series, int winner, int forfeiter) throws SQLException {
        sql.update("update arena_series set winner = ?, forfeiter = ? where id = ?", winner, forfeiter, series.id());
        for (Series.Player player : series.players()) {
            sql.update("update arena_players set series_id = null where id = ?", player.id());
        }
        Scoring.countSeries(sql, series, winner, forfeiter);
    }

    private void deal(Transaction sql, Series series) throws SQLException {
        Map<Seat, Entrant> seated = new EnumMap<>(Seat.class);
        Map<String, String> players = new HashMap<>();
        for (Seat seat : Series.SEATS) {
            // The login may be from a time when longer names were allowed.
            seated.put(seat, Entrant.client(Action.truncate(series.at(seat).login(), nameLength), true));
            players.put(
                    ArenaGames.playerKey(seat), Long.toString(series.at(seat).id()));
        }
        // The seats' own tokens are dropped, so the routes for any rule set can neither see nor move here.
        String id = host.creator()
                .create(
                        sql,
                        new NewMatch(
                                host.creator().rules("durak", OPTIONS), ArenaGames.PROTOCOL, TIMERS, seated, players),
                        Optional.empty())
                .id();
        sql.update(
                "insert into arena_games (id, series_id, number) values (?, ?, ?)",
                id,
                series.id(),
                series.finished().size() + 1);
    }
}
