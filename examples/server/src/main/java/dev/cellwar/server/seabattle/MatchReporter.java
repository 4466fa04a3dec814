package dev.cellwar.server.seabattle;

import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Event;
import dev.cellwar.core.Match;
import dev.cellwar.core.RefusedException;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.rules.seabattle.SeaBattleEvent;
import dev.cellwar.rules.seabattle.SeaBattleEvent.ShotFired;
import dev.cellwar.rules.seabattle.SeaBattleView;
import dev.cellwar.server.host.Entrant;
import dev.cellwar.server.host.HostedGame;
import dev.cellwar.server.host.LockedMatch;
import dev.cellwar.server.host.MatchChange;
import dev.cellwar.server.host.Watch;
import dev.cellwar.server.host.Watcher;
import dev.cellwar.server.seabattle.BattleStore.SessionSeat;
import dev.cellwar.server.seabattle.socketio.ClientConnection;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Tells one client of one match, from the facts and the view of its seat alone. Its messages carry the number
 * of shots so far as their offset, so a client that comes back is told only what it missed.
 */
final class MatchReporter implements Watcher {
    private static final String STEP = "get-step";
    private static final int MISS = 1;
    private static final int HIT = 3;

    private record Start(String id, String name) {}

    /** With {@code act} false it is a prompt to shoot, and with true a request to wait. */
    private record Step(boolean act, long timeout) {}

    private record State(
            String id,
            String name,
            String opponent,
            Optional<BotLevel> bot,
            SeaBattleView view,
            Optional<ShotFired> shot,
            long timeout,
            long moveSeconds,
            Optional<PlayerResult> end) {}

    private final ClientConnection connection;
    private final SessionSeat sessionSeat;
    private final boolean withStates;
    private final Seat seat;
    private volatile @Nullable Watch watch;
    private volatile long moveSeconds;
    private int shots;

    MatchReporter(ClientConnection connection, SessionSeat sessionSeat, boolean withStates) {
        this.connection = connection;
        this.sessionSeat = sessionSeat;
        this.withStates = withStates;
        seat = sessionSeat.seat();
    }

    /**
     * Brings the client up to date, and follows the match from there.
     *
     * @param shotsKnown the shots that the client knows of, if it knows that the match began
     * @param isNew whether the match was made while this client was connected
     */
    void start(LockedMatch locked, OptionalInt shotsKnown, boolean isNew) {
        HostedGame game = locked.game();
        if (!game.isOver()) {
            watch = locked.watch(seat, this);
        }
        moveSeconds = wholeSeconds(game.timers().move());
        List<ShotFired> past = shotsSoFar(game);
        shots = past.size();
        long left = isNew ? moveSeconds : secondsLeft(locked);
        if (shotsKnown.isPresent() || isNew || !game.isOver()) {
            if (shotsKnown.isEmpty()) {
                connection.emit("start-game", new Start(game.id(), nameAt(game, seat.other())), "0");
            }
            if (shotsKnown.isEmpty() && !past.isEmpty() && past.get(0).seat() != seat) {
                connection.emit(STEP, new Step(true, left));
            }
            for (int index = shotsKnown.orElse(0); index < shots; index++) {
                report(past.get(index), left, index + 1);
            }
            announceTurnOrEnd(game, left);
        }
        sendState(game, past.stream().reduce((earlier, later) -> later), left);
    }

    private List<ShotFired> shotsSoFar(HostedGame game) {
        List<Event> events = new ArrayList<>();
        Match.resume(game.rules(), game.replay().log(), ChanceSource.secure(), events::add);
        return shotsAmong(events.stream()
                .filter(event -> event.audience().contains(seat))
                .map(Event::fact)
                .toList());
    }

    private static List<ShotFired> shotsAmong(List<Record> facts) {
        return facts.stream()
                .filter(ShotFired.class::isInstance)
                .map(ShotFired.class::cast)
                .toList();
    }

    /** The client connects again by itself, and its new session follows the match once that is released. */
    @Override
    public void lost(RefusedException why) {
        connection.report(why);
        connection.close();
    }

    @Override
    public void changed(MatchChange change) {
        Optional<ShotFired> shot =
                shotsAmong(change.factsFor(Seats.of(seat))).stream().findFirst();
        shot.ifPresent(fired -> report(fired, moveSeconds, ++shots));
        announceTurnOrEnd(change.game(), moveSeconds);
        sendState(change.game(), shot, moveSeconds);
    }

    private void report(ShotFired shot, long timeout, int number) {
        Map<String, Object> report =
                new HashMap<>(result(shot.x(), shot.y(), shot.result() != SeaBattleEvent.Result.MISS, timeout));
        shot.sunk().ifPresent(ship -> report.putAll(Map.of("sunk", ship, "cleared", shot.cleared())));
        connection.emit(STEP, report, String.valueOf(number));
    }

    private static Map<String, Object> result(int x, int y, boolean hit, long timeout) {
        return Map.of("act", true, "x", x, "y", y, "result", hit ? HIT : MISS, "timeout", timeout);
    }

    /** Says who is to shoot, or how it ended. */
    private void announceTurnOrEnd(HostedGame game, long timeout) {
        Optional<Seat> shooter = BattleStore.view(game, seat).turn();
        if (game.isOver()) {
            connection.emit("end-game", PlayerResult.of(game, seat), "over");
            stop();
        } else if (shooter.equals(Optional.of(seat))) {
            connection.emit(STEP, new Step(false, timeout));
        } else if (shooter.isPresent() && shots == 0) {
            connection.emit(STEP, new Step(true, timeout));
        }
    }

    /** Answers a shot at a cell that was shot before: the client waits for a result, and ignores errors. */
    void answerRepeatedShot(LockedMatch locked, int x, int y, boolean hit) {
        long left = secondsLeft(locked);
        connection.emit(STEP, result(x, y, hit, left));
        connection.emit(STEP, new Step(false, left));
    }

    /** Asks again for a shot that could not be stored. Timers start afresh when the database is back. */
    void promptAgain() {
        connection.emit(STEP, new Step(false, moveSeconds));
    }

    private void sendState(HostedGame game, Optional<ShotFired> shot, long timeout) {
        if (withStates) {
            connection.emit(
                    "state",
                    new State(
                            game.id(),
                            nameAt(game, seat),
                            nameAt(game, seat.other()),
                            sessionSeat.bot(),
                            BattleStore.view(game, seat),
                            shot,
                            timeout,
                            moveSeconds,
                            game.isOver() ? Optional.of(PlayerResult.of(game, seat)) : Optional.empty()));
        }
    }

    private static String nameAt(HostedGame game, Seat seat) {
        return game.seating().at(seat).map(Entrant::name).orElseThrow();
    }

    private long secondsLeft(LockedMatch locked) {
        return wholeSeconds(locked.timeLeft(seat).or(() -> locked.timeLeft(seat.other())));
    }

    private static long wholeSeconds(Optional<Duration> time) {
        return time.map(exact -> exact.plusMillis(999).toSeconds()).orElse(0L);
    }

    /** From here on the seat's absence timer runs, unless it has another connection. */
    void stop() {
        Watch current = watch;
        if (current != null) {
            current.close();
        }
    }
}
