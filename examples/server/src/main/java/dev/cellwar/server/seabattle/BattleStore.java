package dev.cellwar.server.seabattle;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Json;
import dev.cellwar.rules.seabattle.SeaBattle;
import dev.cellwar.rules.seabattle.SeaBattleMove;
import dev.cellwar.rules.seabattle.SeaBattleView;
import dev.cellwar.server.host.Entrant;
import dev.cellwar.server.host.Host;
import dev.cellwar.server.host.HostedGame;
import dev.cellwar.server.host.NewMatch;
import dev.cellwar.server.host.Timers;
import dev.cellwar.server.storage.Database;
import dev.cellwar.server.storage.Sql;
import dev.cellwar.server.storage.Transaction;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The matches of this protocol: who sits in which, and how each ended. */
final class BattleStore {
    static final String PROTOCOL = "seabattle";

    private static final Duration AGAINST_PEOPLE = Duration.ofSeconds(30);

    /** A bot does not mind waiting for someone who is reading the rules. */
    private static final Duration AGAINST_BOTS = Duration.ofMinutes(2);

    private static final int HISTORY_LENGTH = 100;

    /** A session's seat in a match. */
    record SessionSeat(String match, Seat seat, String options, Optional<BotLevel> bot, boolean over) {}

    record FinishedMatch(
            String id,
            String opponent,
            Optional<BotLevel> bot,
            boolean win,
            PlayerResult.Reason reason,
            long endedAt) {}

    private final Host host;
    private final Database database;

    BattleStore(Host host, Database database) {
        this.host = host;
        this.database = database;
    }

    /** Creates a match of two players, or of one and a bot, and returns its id. It counts for the last to come. */
    String begin(Transaction sql, SeaBattle rules, List<WaitingPlayer> players, Optional<BotLevel> bot)
            throws SQLException {
        Map<Seat, Entrant> seated = Map.of(
                Seat.FIRST,
                Entrant.client(players.get(0).name(), false),
                Seat.SECOND,
                bot.map(level -> Entrant.bot(level.bot()))
                        .orElseGet(() -> Entrant.client(players.get(1).name(), false)));
        Duration time = bot.isPresent() ? AGAINST_BOTS : AGAINST_PEOPLE;
        Timers timers = Timers.NONE.withMove(time).withAbsence(time);
        String id = host.creator()
                .create(
                        sql,
                        new NewMatch(rules, PROTOCOL, timers, seated, Map.of()),
                        players.get(players.size() - 1).creator())
                .id();
        sql.update(
                "insert into seabattle_matches (id, options, bot) values (?, ?, ?)",
                id,
                FleetParser.optionsOf(rules).toString(),
                bot.map(BotLevel::name).orElse(null));
        for (Seat seat : Seat.first(players.size())) {
            WaitingPlayer player = players.get(seat.index());
            sql.update(
                    "insert into seabattle_seats (match_id, seat, session, profile, opponent, fleet)"
                            + " values (?, ?, ?, ?, ?, ?)",
                    id,
                    seat.number(),
                    player.identity().session(),
                    player.identity().profile(),
                    Objects.requireNonNull(seated.get(seat.other())).name(),
                    player.fleet());
        }
        wakePlayers(sql, id);
        return id;
    }

    /** Plays the fleets that came with the players. Whoever gets here first does it, so a crash only delays it. */
    void placeFleets(String match) {
        List<Map.Entry<Seat, JsonNode>> fleets = database.read(sql -> sql.list(
                "select seat, fleet from seabattle_seats where match_id = ? and fleet <> '' order by seat",
                row -> Map.entry(Seat.of(row.getInt(1)), Json.parse(row.getString(2))),
                match));
        fleets.forEach(fleet -> host.run(match, locked -> {
            Seat seat = fleet.getKey();
            if (!locked.game().isOver() && !view(locked.game(), seat).own().placed()) {
                locked.play(seat, Json.readTagged(fleet.getValue(), SeaBattleMove.class));
            }
        }));
    }

    static SeaBattleView view(HostedGame game, Seat seat) {
        return game.observe(seat, SeaBattle.class).view();
    }

    static void recordEnd(Transaction sql, HostedGame game) throws SQLException {
        Outcome outcome = game.outcome().orElseThrow();
        sql.update(
                "update seabattle_matches set ended_at = ?, winner = ?, reason = ? where id = ?",
                System.currentTimeMillis(),
                outcome.winner().map(Seat::number).orElse(0),
                PlayerResult.Reason.of(game).name(),
                game.id());
    }

    static void wakePlayers(Transaction sql, String match) throws SQLException {
        sql.list("select session from seabattle_seats where match_id = ?", row -> row.getString(1), match)
                .forEach(session -> OnlinePlayers.wake(sql, session));
    }

    Optional<SessionSeat> latest(String session) {
        return database.read(sql -> latest(sql, session));
    }

    static Optional<SessionSeat> latest(Sql sql, String session) throws SQLException {
        return sql.first(
                """
                select m.id, s.seat, m.options, m.bot, m.ended_at
                from seabattle_seats s join seabattle_matches m on m.id = s.match_id
                where s.session = ? order by s.id desc limit 1""",
                row -> new SessionSeat(
                        row.getString(1),
                        Seat.of(row.getInt(2)),
                        row.getString(3),
                        level(row.getString(4)),
                        row.getObject(5) != null),
                session);
    }

    /** Returns a profile's finished matches, the latest first. */
    List<FinishedMatch> history(String profile) {
        return database.read(sql -> sql.list(
                """
                select m.id, s.opponent, m.bot, m.winner - s.seat, m.reason, m.ended_at
                from seabattle_seats s join seabattle_matches m on m.id = s.match_id
                where s.profile = ? and m.ended_at is not null order by s.id desc limit ?""",
                row -> new FinishedMatch(
                        row.getString(1),
                        row.getString(2),
                        level(row.getString(3)),
                        row.getInt(4) == 0,
                        PlayerResult.Reason.valueOf(row.getString(5)),
                        row.getLong(6)),
                profile,
                HISTORY_LENGTH));
    }

    /** Returns the matches of a session or a profile, the latest first. */
    List<String> matchesOf(String secretHash) {
        return database.read(sql -> sql.list("""
                select match_id from seabattle_seats where session = ? or profile = ?
                group by match_id order by max(id) desc limit ?""", row -> row.getString(1), secretHash, secretHash, HISTORY_LENGTH));
    }

    private static Optional<BotLevel> level(@Nullable String stored) {
        return Optional.ofNullable(stored).map(BotLevel::valueOf);
    }
}
