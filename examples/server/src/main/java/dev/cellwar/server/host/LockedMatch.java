package dev.cellwar.server.host;

import dev.cellwar.core.Cancellation;
import dev.cellwar.core.Refusal;
import dev.cellwar.core.RefusedException;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.core.replay.Replay;
import dev.cellwar.server.settings.Limit;
import java.time.Duration;
import java.util.EnumMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a protocol can do to a match, inside {@link Host#submit}. Each change is committed and told to the
 * watchers before its method returns; a refusal is a {@link RefusedException}, and changes nothing.
 */
public final class LockedMatch {
    private static final int KEY_DIGITS = 16;

    private final Host host;
    private final CachedMatch cached;

    LockedMatch(Host host, CachedMatch cached) {
        this.host = host;
        this.cached = cached;
    }

    public HostedGame game() {
        return cached.game();
    }

    public SocialActions social() {
        return new SocialActions(host, cached);
    }

    /** Returns the seat that a token was given for, and counts that as a sighting of it. */
    public Seat authenticate(@Nullable String token) {
        Seat seat = holderOf(token);
        markSeen(seat);
        return seat;
    }

    /** Returns the seat that a token was given for. */
    public Seat holderOf(@Nullable String token) {
        if (token == null) {
            throw RefusalCode.BAD_TOKEN.because("this needs the token that joining gave");
        }
        return game().seating()
                .holderOf(token)
                .or(() -> host.store().hooks(game()).holderOf(game(), Tokens.hash(token)))
                .orElseThrow(() -> RefusalCode.BAD_TOKEN.because("that is not the token of a player in this match"));
    }

    /** Restarts a seat's absence timer. */
    public void markSeen(Seat seat) {
        cached.presence.markSeen(seat);
    }

    /** Seats a client where it wishes, or else in the first free seat. */
    public SeatToken join(String name, boolean isAi, Optional<Seat> wanted) {
        host.checkName(name);
        Seat seat = game().seating().requireFree(wanted);
        requireNotOver();
        game().requireRoomForRequests();
        markSeen(seat);
        String token = Tokens.newToken();
        cached.commit(new JournalLine.Joined(seat, Entrant.client(name, isAi), Optional.of(Tokens.hash(token))));
        return new SeatToken(seat, token);
    }

    /** Makes a move of the rule set's own type. */
    public void play(Seat seat, Object move) {
        play(seat, move, null, () -> {});
    }

    /** Makes a move, unless the seat has made it before with the same key. The check runs first for a new move. */
    public void play(Seat seat, Object move, @Nullable String idempotencyKey, Runnable check) {
        long key = idempotencyKey == null
                ? 0
                : HexFormat.fromHexDigitsToLong(Tokens.hash(seat + " " + idempotencyKey), 0, KEY_DIGITS) | 1;
        Optional<Object> earlier = key == 0 ? Optional.empty() : game().moveWithKey(key);
        if (earlier.isPresent()) {
            if (!earlier.get().equals(move)) {
                throw RefusalCode.KEY_REUSED.because("this Idempotency-Key was used for another move");
            }
            return;
        }
        requireNotOver();
        if (!game().hasBegun()) {
            throw RefusalCode.NOT_STARTED.because("the match is waiting for players");
        }
        check.run();
        cached.commit(game().play(seat, move, key));
    }

    /** Takes a seat out for good. Before the start that calls the match off, unless it is a lobby's guest. */
    public void leave(Seat seat, Exit exit) {
        requireNotOver();
        if (game().hasBegun()) {
            cached.commit(game().leave(seat, exit));
        } else if (game().isLobby() && !game().seating().firstClient().equals(Optional.of(seat))) {
            cached.commit(new JournalLine.Unseated(seat));
        } else {
            stop(StopCause.CALLED_OFF.because(exit.departure().describe(seat) + " before the start"));
        }
    }

    /** Ends the match as unfinished. */
    void stop(JournalLine.Stopped stop) {
        requireNotOver();
        cached.commit(stop);
    }

    void beginIfAllPresent() {
        HostedGame game = game();
        if (!game.hasBegun()
                && !game.isOver()
                && game.seating().isFull()
                && game.seating().clients().stream()
                        .allMatch(cached.presence.present(System.currentTimeMillis())::contains)) {
            cached.commit(new JournalLine.Begun());
        }
    }

    /** Returns the clients that are away, each with the time until it loses, if a timer runs for it. */
    public Map<Seat, Optional<Duration>> away() {
        long now = System.currentTimeMillis();
        Seats gone = cached.presence.away(now).minus(game().departed());
        Map<Seat, Optional<Duration>> away = new EnumMap<>(Seat.class);
        for (Seat seat : game().seating().clients()) {
            if (gone.contains(seat) && game().seating().at(seat).isPresent()) {
                away.put(
                        seat,
                        host.timerRunner().firstDeadline(cached, seat, now).map(LockedMatch::until));
            }
        }
        return away;
    }

    private static Duration until(long deadline) {
        return Duration.ofMillis(Math.max(0, deadline - System.currentTimeMillis()));
    }

    /** Builds a seat's view. One past the limit on its size sets the match aside. */
    public Object view(Seat seat) {
        Object view = game().observe(seat).view();
        cached.checkView(view);
        return view;
    }

    /** Returns the replay, if the match is over. */
    public Replay<?, ?> finishedReplay() {
        if (!game().isOver()) {
            throw RefusalCode.NOT_OVER.because("the replay opens when the match is over");
        }
        if (game().isLobby() && !game().hasBegun()) {
            throw RefusalCode.NOT_STARTED.because("the match was called off, and has no replay");
        }
        return game().replay();
    }

    /** Returns how long a seat has for its move, if it is to move and there is a timer. */
    public Optional<Duration> timeLeft(Seat seat) {
        return host.timerRunner().moveDeadline(cached, seat).map(LockedMatch::until);
    }

    /**
     * Tells a watcher of every later change, made on any server, in order and once committed. The seat
     * counts as present until the watch is closed.
     */
    public Watch watch(Seat seat, Watcher watcher) {
        int most = host.settings().limit(Limit.SOCKETS_PER_SEAT);
        if (cached.presence.sockets(seat) >= most) {
            throw RefusalCode.TOO_MANY_SOCKETS.because("a player may have " + most + " sockets open");
        }
        return cached.watch(Optional.of(seat), watcher);
    }

    /** Tells a watcher without a seat of every later change. */
    public Watch watch(Watcher watcher) {
        return cached.watch(Optional.empty(), watcher);
    }

    void step() {
        cached.commit(game().step());
    }

    /** Stops a match that would otherwise never end. */
    void enforceLimits() {
        reasonToStop().ifPresent(this::stop);
    }

    Optional<JournalLine.Stopped> reasonToStop() {
        HostedGame game = game();
        int most = host.settings().limit(game.rules().seats() == 0 ? Limit.SEATLESS_STEPS : Limit.MATCH_MOVES);
        if (game.isOver()) {
            return Optional.empty();
        }
        if (game.length() > most) {
            return Optional.of(StopCause.LIMIT.because("reached the server's limit of " + most + " moves"));
        }
        int mostUnits = host.settings().limit(Limit.MATCH_UNITS);
        if (game.units() > mostUnits) {
            return Optional.of(StopCause.LIMIT.because("passed the server's limit of " + mostUnits + " units"));
        }
        if (game.draws() > SizeLimits.MOST_DRAWS) {
            return Optional.of(StopCause.LIMIT.because(
                    "passed the server's limit of " + SizeLimits.MOST_DRAWS + " draws of chance"));
        }
        boolean onlyBotsLeft =
                !game.departed().isEmpty() && game.seating().clients().stream().allMatch(game.departed()::contains);
        return onlyBotsLeft ? Optional.of(StopCause.ONLY_BOTS.because("only bots were left")) : Optional.empty();
    }

    /** Throws if the host has given up on this task, whose failure is then no fault of the rules or of a bot. */
    void requireInPlay() {
        Cancellation.check();
        cached.requireKept();
    }

    CachedMatch cached() {
        return cached;
    }

    private void requireNotOver() {
        if (game().isOver()) {
            throw new RefusedException(Refusal.GAME_OVER);
        }
    }
}
