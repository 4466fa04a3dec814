package dev.cellwar.server.host;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Departure;
import dev.cellwar.core.PluginException;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Stepping;
import dev.cellwar.server.settings.Limit;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
    private static final long TAKEOVER_MILLIS = 3_000;
    /** How long a sighting on another server may take to reach the database. */
    private static final long LAST_SEEN_LAG_MILLIS = 3 * TICK.toMillis();

    private static final long HOUR_MILLIS = TimeUnit.HOURS.toMillis(1);
    private static final int MOST_CLAIMED = 500;

    private record Deadline(long at, Seat seat, Departure departure) {}

    private final Host host;
    private final Journal journal;
    private final Semaphore claims = new Semaphore(MOST_CLAIMED);
    private volatile long timersSince;
    private volatile long tickedAt;

    TimerRunner(Host host, Journal journal) {
        this.host = host;
        this.journal = journal;
        restartTimers();
    }

    private void restartTimers() {
        long now = System.currentTimeMillis();
        journal.restartTimers(now);
        timersSince = now;
    }

    void tick() {
        long now = System.currentTimeMillis();
        // Nobody could move while the database was down or this machine slept, so nobody loses by it.
        if (host.database().lastOutage() >= timersSince || now - Math.max(tickedAt, timersSince) > CLAIM_MILLIS) {
            restartTimers();
        }
        tickedAt = now;
        long until = now + CLAIM_MILLIS;
        List<String> due = journal.claimDue(now, until, claims.availablePermits());
        if (!due.isEmpty()) {
            timersSince = Math.max(timersSince, journal.timersSince());
        }
        for (String id : due) {
            claims.acquireUninterruptibly();
            host.workers().execute(() -> runClaimed(id, until));
        }
    }

    private void runClaimed(String id, long claimedUntil) {
        try {
            host.useWithoutKeeping(id, this::runDueTimers)
                    .ifPresent(next -> journal.reschedule(id, claimedUntil, next));
        } catch (BadInputException e) {
            // The match cannot be opened here; a later start may have its plug-in again.
            journal.reschedule(id, claimedUntil, System.currentTimeMillis() + HOUR_MILLIS);
        } finally {
            claims.release();
        }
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
            long expiry = waitingEnds(game.begunAt());
            if (expiry <= now) {
                locked.stop("not enough players came");
            }
            return Optional.of(expiry);
        }
        locked.enforceLimits();
        Optional<Deadline> first = firstDeadline(locked, now);
        if (first.isPresent() && first.get().at() <= now && host.database().lastOutage() < timersSince) {
            removePlayer(locked, first.get().seat(), first.get().departure());
            return Optional.of(now);
        }
        if (!host.database().isShared() || now - game.changedAt() >= TAKEOVER_MILLIS) {
            host.bots().scheduleMove(locked.cached());
        }
        // A later move starts a later timer, so moves need not touch the match's row.
        long longestWait = game.timers().move().map(Duration::toMillis).orElse(HOUR_MILLIS);
        if (isHostDriven(game)) {
            longestWait = Math.min(longestWait, TAKEOVER_MILLIS);
        }
        return Optional.of(Math.min(now + longestWait, first.map(Deadline::at).orElse(Long.MAX_VALUE)));
    }

    private static boolean isHostDriven(HostedGame game) {
        return game.rules() instanceof Stepping
                || game.seating().clients().size() < game.seating().seats().size();
    }

    private Optional<Deadline> firstDeadline(LockedMatch locked, long now) {
        HostedGame game = locked.game();
        if (game.isOver()) {
            return Optional.empty();
        }
        Optional<Duration> absence = game.timers().absence();
        Map<Seat, Long> lastSeen = absence.isPresent() ? journal.lastSeen(game.id()) : Map.of();
        long grace = host.database().isShared() ? LAST_SEEN_LAG_MILLIS : 0;
        List<Deadline> deadlines = new ArrayList<>();
        for (Seat seat : game.seating().clients()) {
            moveDeadline(game, seat).ifPresent(at -> deadlines.add(new Deadline(at, seat, Departure.TIMEOUT)));
            if (absence.isPresent() && !game.departed().contains(seat)) {
                long seen = Math.max(locked.cached().presence.seenAt(seat, now), lastSeen.getOrDefault(seat, 0L));
                long since = Math.max(seen, Math.max(game.begunAt(), timersSince));
                deadlines.add(new Deadline(since + absence.get().toMillis() + grace, seat, Departure.LEFT));
            }
        }
        // Of two who vanished together, the one who kept the other waiting goes first.
        return deadlines.stream()
                .min(Comparator.comparingLong(Deadline::at)
                        .thenComparing(deadline -> !game.acting().contains(deadline.seat())));
    }

    long waitingEnds(long createdAt) {
        return createdAt + TimeUnit.SECONDS.toMillis(host.settings().limit(Limit.WAITING_SECONDS));
    }

    Optional<Long> moveDeadline(HostedGame game, Seat seat) {
        return game.timers()
                .move()
                .filter(time -> game.acting().contains(seat))
                .map(time -> Math.max(game.turnSince(seat), timersSince) + time.toMillis());
    }

    static void removePlayer(LockedMatch locked, Seat seat, Departure departure) {
        try {
            locked.leave(seat, departure);
        } catch (BadInputException | PluginException e) {
            stopAfterRulesFailure(locked, e);
        }
    }

    /** Ends a match whose rules fail where no player can try something else. */
    static void stopAfterRulesFailure(LockedMatch locked, RuntimeException fault) {
        LOG.warn("match {} is stopped: {}", locked.game().id(), fault.getMessage());
        locked.stop("the rules failed");
    }
}
