package dev.cellwar.server.host;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Departure;
import dev.cellwar.core.Observation;
import dev.cellwar.core.PluginException;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.server.operations.Workers;
import java.util.Optional;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Makes the moves of built-in bots, and the steps of matches that need them. A bot thinks about a snapshot
 * with no lock held, and one that thought long last time queues with its like, apart from the quick ones.
 */
final class BotRunner {
    private static final Logger LOG = LoggerFactory.getLogger(BotRunner.class);
    private static final long LONG_THOUGHT_NANOS = 50_000_000;
    /** Quick bots spend their time waiting for commits, so there are more of these than of cores. */
    private static final int QUICK_THREADS = 16;

    private final Host host;
    private final Workers quick = new Workers("quick-bots", QUICK_THREADS);
    private final Workers slow =
            new Workers("slow-bots", Math.max(2, Runtime.getRuntime().availableProcessors() / 2));

    /** No player waits for these. */
    private final Workers seatless = new Workers("steps", 1);

    BotRunner(Host host) {
        this.host = host;
    }

    /** Starts the host's next move in a match that is in use, if one is due. */
    void scheduleMove(CachedMatch cached) {
        HostedGame game = cached.game();
        if (cached.thinking) {
            return;
        }
        int lines = game.lines();
        Workers pool = cached.thinksLong ? slow : quick;
        if (game.needsStep()) {
            cached.thinking = true;
            (game.rules().seats() == 0 ? seatless : quick)
                    .execute(() -> actIfUnchanged(cached, lines, false, BotRunner::step));
            return;
        }
        for (Seat seat : game.acting().list()) {
            Optional<String> bot = game.seating().botAt(seat);
            if (bot.isPresent()) {
                Observation<Object, Object> snapshot = game.observe(seat).snapshot();
                RuleSet<?, Object, Object> rules = game.rules();
                cached.thinking = true;
                pool.execute(() -> chooseMove(cached, lines, rules, bot.get(), snapshot));
                return;
            }
        }
    }

    private void chooseMove(
            CachedMatch cached,
            int lines,
            RuleSet<?, Object, Object> rules,
            String bot,
            Observation<Object, Object> snapshot) {
        long start = System.nanoTime();
        Consumer<LockedMatch> act;
        try {
            Object move = Bots.named(rules, bot, Tokens.newSeed()).choose(snapshot);
            act = locked -> play(locked, snapshot.seat(), move);
        } catch (RuntimeException | Error e) {
            act = locked -> forfeit(locked, snapshot.seat(), e);
        }
        actIfUnchanged(cached, lines, System.nanoTime() - start > LONG_THOUGHT_NANOS, act);
    }

    /** Acts, unless the match has moved on meanwhile: then the bot thinks again. */
    private void actIfUnchanged(CachedMatch cached, int lines, boolean thoughtLong, Consumer<LockedMatch> act) {
        cached.lock.lock();
        try {
            cached.thinking = false;
            cached.thinksLong = thoughtLong;
            host.run(cached.id, locked -> {
                if (locked.game().lines() == lines) {
                    act.accept(locked);
                } else {
                    scheduleMove(cached);
                }
            });
        } finally {
            cached.lock.unlock();
        }
    }

    private static void play(LockedMatch locked, Seat seat, Object move) {
        try {
            locked.play(seat, move);
        } catch (BadInputException | PluginException | NullPointerException e) {
            forfeit(locked, seat, e);
        }
    }

    private static void forfeit(LockedMatch locked, Seat seat, Throwable fault) {
        LOG.warn(
                "the bot in seat {} of match {} forfeits: {}",
                seat,
                locked.game().id(),
                fault.toString());
        TimerRunner.removePlayer(locked, seat, Departure.FORFEIT);
    }

    private static void step(LockedMatch locked) {
        try {
            locked.step();
        } catch (BadInputException | PluginException e) {
            TimerRunner.stopAfterRulesFailure(locked, e);
        }
    }

    void close() {
        quick.close();
        slow.close();
        seatless.close();
    }
}
