package dev.cellwar.server.arena;

import dev.cellwar.server.settings.Limit;
import dev.cellwar.server.storage.Database;
import dev.cellwar.server.storage.Sql;
import dev.cellwar.server.storage.Transaction;
import dev.cellwar.server.web.Services;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** Pairs the players that poll. It skips rows that another server holds, and the next poll tries again. */
final class PairingPool {
    /** Polls closer together than this cost no commit. */
    private static final long MIN_POLL_GAP_MILLIS = 250;

    /** Ids count from 1, so the series of a player that has none is 0. */
    private record PlayerStatus(long series, long polledAt, Optional<String> game) {}

    private final Database database;
    private final SeriesScheduler scheduler;
    private final long stayMillis;

    PairingPool(Services services, SeriesScheduler scheduler) {
        this.scheduler = scheduler;
        database = services.database();
        stayMillis = TimeUnit.SECONDS.toMillis(services.settings().limit(Limit.POOL_SECONDS));
    }

    /** Returns a player's unfinished games, after finding it an opponent if it has none. */
    List<String> poll(long player) {
        PlayerStatus known = database.read(sql -> status(sql, player));
        if (known.game().isPresent() || Math.abs(System.currentTimeMillis() - known.polledAt()) < MIN_POLL_GAP_MILLIS) {
            return known.game().stream().toList();
        }
        return database.write(sql -> {
            if (known.series() == 0) {
                enter(sql, player);
            } else {
                scheduler.resume(sql, known.series());
            }
            return status(sql, player).game().stream().toList();
        });
    }

    private static PlayerStatus status(Sql sql, long player) throws SQLException {
        String query = """
                select p.series_id, p.polled_at, g.id from arena_players p
                left join arena_games g on g.series_id = p.series_id and g.winner is null where p.id = ?""";
        return sql.first(
                        query,
                        row -> new PlayerStatus(row.getLong(1), row.getLong(2), Optional.ofNullable(row.getString(3))),
                        player)
                .orElseThrow();
    }

    private void enter(Transaction sql, long player) throws SQLException {
        if (sql.number("select id from arena_players where id = ? and series_id is null" + sql.skipLocked(), player)
                == 0) {
            return;
        }
        long now = System.currentTimeMillis();
        long opponent = sql.number(
                "select id from arena_players where polled_at > ? and id <> ? order by polled_at limit 1"
                        + sql.skipLocked(),
                now - stayMillis,
                player);
        if (opponent == 0) {
            sql.update("update arena_players set polled_at = ? where id = ?", now, player);
        } else {
            scheduler.begin(sql, opponent, player);
        }
    }
}
