package dev.cellwar.server.host;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.PluginException;
import dev.cellwar.core.Seat;
import dev.cellwar.server.operations.Metrics;
import dev.cellwar.server.settings.Limit;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs every timer. Deadlines follow from a match's journal and its players' sightings, and its row says
 * when to work them out next. Whichever server claims that row does so, so no match has an owner to lose.
 */
final class TimerRunner {
    static final Duration TICK = Duration.ofMillis(100);
    /** How long a claimed match is left to its claimant. */
    static final long CLAIM_MILLIS = 10_000;

    private static final Logger LOG = LoggerFactory.getLogger(TimerRunner.class);
    /** How long a bot's move is left to the server that prompted it. */
    static final long TAKEOVER_MILLIS = 3_000;
    /** How long a sighting on another server may take to reach the database. */
    private static final long LAST_SEEN_LAG_MILLIS = 3 * TICK.toMillis();

    private static final long HOUR_MILLIS = TimeUnit.HOURS.toMillis(1);
    private static final int MOST_CLAIMED = 500;

    private record Deadline(long at, Seat seat, Exit exit) {}

    private final Host host;
    private final Journal journal;
    private final Semaphore claims = new Semaphore(MOST_CLAIMED);
    private volatile long timersSince = System.currentTimeMillis();
    private volatile long tickedAt = timersSince;
    private volatile long lagAtTick;
    private boolean started;

    TimerRunner(Host host, Journal journal, Metrics metrics) {
        this.host = host;
        this.journal = journal;
        metrics.gauge("timer_lag_seconds", "How late the timers run", () -> lagMillis() / 1000.0);
        metrics.queue("timers", () -> MOST_CLAIMED - claims.availablePermits());
    }

    /** Only a server that is up ticks, so one that fails to start leaves the others' timers alone. */
    void tick() {
        long now = System.currentTimeMillis();
        // Nobody could move while the database was down or this machine slept, so nobody loses by it.
        if (!started || host.database().lastOutage() >= timersSince || now - tickedAt > CLAIM_MILLIS) {
            journal.restartTimers(now);
            timersSince = now;
            started = true;
        }
        long until = now + CLAIM_MILLIS;
        Journal.Claims due = journal.claimDue(now, until, claims.availablePermits());
        if (!due.ids().isEmpty()) {
            timersSince = Math.max(timersSince, journal.timersSince());
        }
        lagAtTick = now - Math.max(due.dueSince(), timersSince);
        tickedAt = now;
        for (String id : due.ids()) {
            claims.acquireUninterruptibly();
            runClaimed(id, until);
        }
    }

    /** Returns how long something that is due has waited for a tick, a claim or a thread. */
    long lagMillis() {
        long sinceTick = System.currentTimeMillis() - tickedAt - TICK.toMillis();
        return Math.max(
                Math.max(sinceTick, lagAtTick), host.plugins().pool(false).waitMillis());
    }

    /** Returns the time before which no timer counts. */
    long timersSince() {
        return timersSince;
    }

    private long timersSince(CachedMatch cached) {
        long barredAt =
                host.plugins().supervisor().lastBarred(cached.game().rules().id());
        return Math.max(timersSince, Math.max(cached.releasedAt(), barredAt));
    }

    /** After a passing failure the claim runs out, and the match is due again. */
    private void runClaimed(String id, long claimedUntil) {
        CompletableFuture<?> unused = host.cache()
                .submit(id, this::runDueTimers)
                .whenComplete((next, failure) -> {
                    claims.release();
                    if (failure == null) {
                        next.ifPresent(at -> journal.reschedule(id, claimedUntil, at));
                    } else if (RefusalCode.RULES_FAILED.isCodeOf(failure)
                            || RefusalCode.SERVER_ERROR.isCodeOf(failure)) {
                        // The match cannot be run here; a later start may have its plug-in again.
                        journal.reschedule(id, claimedUntil, System.currentTimeMillis() + HOUR_MILLIS);
                    }
                });
    }

    /** Does what is due in a match, and returns when to look again, or nothing if it is over. */
    private Optional<Long> runDueTimers(LockedMatch locked) {
        HostedGame game = locked.game();
        long now = System.currentTimeMillis();
        if (game.isOver()) {
            host.store().saveReplay(game);
            return Optional.empty();
        }
        if (!game.hasBegun()) {
            long expiry = waitingEnds(
                    game.isLobby() ? game.changedAt() : Math.max(game.begunAt(), timersSince(locked.cached())),
                    game.isLobby());
            if (expiry <= now && clocksRun()) {
                locked.stop(StopCause.NOBODY_CAME.because("not enough players came"));
            }
            return Optional.of(expiry);
        }
        locked.enforceLimits();
        Optional<Deadline> first = firstDeadline(locked.cached(), game.seating().clients(), now);
        if (first.isPresent() && first.get().at() <= now && clocksRun()) {
            removePlayer(locked, first.get().seat(), first.get().exit());
            return Optional.of(now);
        }
        if (!host.database().isShared() || now - game.changedAt() >= TAKEOVER_MILLIS) {
            host.bots().scheduleMove(locked.cached());
        }
        if (!game.runsTimers()) {
            return Optional.of(keepOrAbandon(locked, now));
        }
        // A later move starts a later timer, so moves need not touch the match's row.
        long longestWait = game.timers().move().map(Duration::toMillis).orElse(HOUR_MILLIS);
        if (game.awaitsHost()) {
            longestWait = Math.min(longestWait, TAKEOVER_MILLIS);
        }
        return Optional.of(Math.min(now + longestWait, first.map(Deadline::at).orElse(Long.MAX_VALUE)));
    }

    /** Lets a match without timers rest until it is too old, and returns when to look again. */
    private long keepOrAbandon(LockedMatch locked, long now) {
        if (locked.game().awaitsHost()) {
            return now + TAKEOVER_MILLIS;
        }
        long expiry = locked.game().changedAt() + millis(Limit.KEEP_SECONDS);
        if (expiry <= now && !locked.game().isOver()) {
            locked.stop(StopCause.ABANDONED.because("nobody moved for too long"));
        }
        return expiry;
    }

    private boolean clocksRun() {
        return host.database().lastOutage() < timersSince;
    }

    /** Returns when a seat loses, unless it moves or comes back. */
    Optional<Long> firstDeadline(CachedMatch cached, Seat seat, long now) {
        return firstDeadline(cached, List.of(seat), now).map(Deadline::at);
    }

    private Optional<Deadline> firstDeadline(CachedMatch cached, List<Seat> seats, long now) {
        HostedGame game = cached.game();
        if (game.isOver() || !game.hasBegun() || !game.runsTimers()) {
            return Optional.empty();
        }
        Optional<Duration> absence = game.timers().absence();
        Map<Seat, Long> lastSeen = absence.isPresent() ? journal.lastSeen(game.id()) : Map.of();
        long grace = host.database().isShared() ? LAST_SEEN_LAG_MILLIS : 0;
        List<Deadline> deadlines = new ArrayList<>();
        for (Seat seat : seats) {
            moveDeadline(cached, seat).ifPresent(at -> deadlines.add(new Deadline(at, seat, Exit.TIMEOUT)));
            if (absence.isPresent() && !game.departed().contains(seat)) {
                long seen = Math.max(cached.presence.seenAt(seat, now), lastSeen.getOrDefault(seat, 0L));
                long since = Math.max(seen, Math.max(game.begunAt(), timersSince(cached)));
                deadlines.add(new Deadline(since + absence.get().toMillis() + grace, seat, Exit.ABSENT));
            }
        }
        // Of two who vanished together, the one who kept the other waiting goes first.
        return deadlines.stream()
                .min(Comparator.comparingLong(Deadline::at)
                        .thenComparing(deadline -> !game.acting().contains(deadline.seat())));
    }

    long waitingEnds(long since, boolean lobby) {
        return since + millis(lobby ? Limit.KEEP_SECONDS : Limit.WAITING_SECONDS);
    }

    private long millis(Limit seconds) {
        return TimeUnit.SECONDS.toMillis(host.settings().limit(seconds));
    }

    Optional<Long> moveDeadline(CachedMatch cached, Seat seat) {
        HostedGame game = cached.game();
        return game.timers()
                .move()
                .filter(time -> game.acting().contains(seat) && game.runsTimers())
                .map(time -> Math.max(game.turnSince(seat), timersSince(cached)) + time.toMillis());
    }

    static void removePlayer(LockedMatch locked, Seat seat, Exit exit) {
        try {
            locked.leave(seat, exit);
        } catch (BadInputException | PluginException e) {
            stopAfterRulesFailure(locked, e);
        }
    }

    /** Ends a match whose rules fail where no player can try something else. */
    static void stopAfterRulesFailure(LockedMatch locked, RuntimeException fault) {
        locked.requireInPlay();
        LOG.warn("match {} is stopped: {}", locked.game().id(), fault.getMessage());
        locked.stop(StopCause.RULES_FAILED.because("the rules failed"));
    }
}
