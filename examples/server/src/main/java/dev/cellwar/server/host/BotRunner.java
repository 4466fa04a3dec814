package dev.cellwar.server.host;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Cancellation;
import dev.cellwar.core.Observation;
import dev.cellwar.core.PluginException;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.server.operations.Job;
import dev.cellwar.server.operations.Metrics;
import dev.cellwar.server.operations.OverrunException;
import dev.cellwar.server.operations.SupervisedPool;
import dev.cellwar.server.operations.Supervisor;
import dev.cellwar.server.operations.Workers;
import dev.cellwar.server.settings.Limit;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Makes the moves of built-in bots, and the steps of matches that need them. A bot thinks about a snapshot while
 * its match is free. Bots queue in three tiers by what they cost, so a quick one never waits for a long search.
 */
final class BotRunner {
    private static final Logger LOG = LoggerFactory.getLogger(BotRunner.class);
    private static final int QUICK_MILLIS = 50;
    private static final int MEDIUM_MILLIS = 1_000;

    /** How long a quick bot or step that turns out not to be quick holds up the next. */
    private static final int PATIENCE_MILLIS = 200;

    private final Host host;
    private final SupervisedPool quick;

    // No player waits for a match without seats, so these let only one step of each kind run at a time.
    private final Workers steps;
    private final Workers heavySteps;

    BotRunner(Host host, Supervisor supervisor, Metrics metrics) {
        this.host = host;
        int few = Plugins.halfTheProcessors();
        SupervisedPool slow = supervisor.backgroundPool("slow-bots", few, Supervisor.ENDLESS, null);
        SupervisedPool medium = supervisor.backgroundPool(
                "medium-bots", few, 3 * MEDIUM_MILLIS, new SupervisedPool.Budget(MEDIUM_MILLIS, slow));
        quick = supervisor.pool(
                "quick-bots", 4 * few, PATIENCE_MILLIS, new SupervisedPool.Budget(QUICK_MILLIS, medium));
        steps = new Workers("steps", 1).measuredBy(metrics);
        heavySteps = new Workers("heavy-steps", 1).measuredBy(metrics);
    }

    /** Starts the host's next move in a match that is in use, if one is due. */
    void scheduleMove(CachedMatch cached) {
        HostedGame game = cached.game();
        if (cached.hostMove.get() != null) {
            return;
        }
        if (game.needsStep()) {
            scheduleStep(cached, game.revision(), game.rules().seats() == 0);
            return;
        }
        for (Seat seat : game.acting().list()) {
            Optional<String> bot = game.seating().botAt(seat);
            if (bot.isPresent()) {
                think(
                        cached,
                        game.revision(),
                        game.rules(),
                        bot.get(),
                        game.observe(seat).snapshot());
                return;
            }
        }
    }

    private void scheduleStep(CachedMatch cached, int revision, boolean seatless) {
        CompletableFuture<?> step = new CompletableFuture<>();
        cached.hostMove.set(step);
        if (!seatless) {
            CompletableFuture<?> unused = actIfUnchanged(cached, step, revision, BotRunner::step);
            return;
        }
        long patience = cached.isHeavy() ? host.settings().limit(Limit.RULES_MILLIS) : PATIENCE_MILLIS;
        (cached.isHeavy() ? heavySteps : steps)
                .execute(() -> actIfUnchanged(cached, step, revision, BotRunner::step)
                        .completeOnTimeout(false, patience, TimeUnit.MILLISECONDS)
                        .join());
    }

    private void think(
            CachedMatch cached,
            int revision,
            RuleSet<?, Object, Object> rules,
            String bot,
            Observation<Object, Object> snapshot) {
        Job<Consumer<LockedMatch>> thought = new Job<>(
                cached::setAsideNote, host.settings().limit(Limit.BOT_MILLIS), () -> choose(rules, bot, snapshot));
        cached.hostMove.set(thought);
        CompletableFuture<?> unused = thought.whenComplete((act, failure) -> {
            if (failure == null) {
                cached.countThought(thought.cpuMillis());
                CompletableFuture<?> unusedToo = actIfUnchanged(cached, thought, revision, act);
            } else if (failure instanceof OverrunException) {
                host.setAside().add(cached.id, String.valueOf(failure.getMessage()));
            } else {
                cached.hostMove.compareAndSet(thought, null);
            }
        });
        unused = quick.tierFor(cached.expectedThoughtMillis()).submit(thought);
    }

    private Consumer<LockedMatch> choose(
            RuleSet<?, Object, Object> rules, String bot, Observation<Object, Object> snapshot) {
        host.plugins().enterBot(rules, bot);
        Seat seat = snapshot.seat();
        try {
            Object move = Bots.named(rules, bot, Tokens.newSeed()).choose(snapshot);
            return locked -> play(locked, seat, move);
        } catch (RuntimeException | Error e) {
            // A bot that was told to stop has not failed.
            Cancellation.check();
            return locked -> forfeit(locked, seat, e);
        }
    }

    /** Acts, unless the match has moved on meanwhile: then the bot thinks again. After a failure the timers retry. */
    private CompletableFuture<Boolean> actIfUnchanged(
            CachedMatch cached, CompletableFuture<?> move, int revision, Consumer<LockedMatch> act) {
        if (move.isCancelled()) {
            return CompletableFuture.completedFuture(false);
        }
        return host.submit(cached.id, locked -> {
                    cached.hostMove.compareAndSet(move, null);
                    if (locked.game().revision() == revision) {
                        act.accept(locked);
                    } else {
                        scheduleMove(locked.cached());
                    }
                    return true;
                })
                .exceptionally(failure -> {
                    cached.hostMove.compareAndSet(move, null);
                    return false;
                });
    }

    private static void play(LockedMatch locked, Seat seat, Object move) {
        try {
            locked.play(seat, move);
        } catch (BadInputException | PluginException | NullPointerException e) {
            forfeit(locked, seat, e);
        }
    }

    private static void forfeit(LockedMatch locked, Seat seat, Throwable fault) {
        locked.requireInPlay();
        LOG.warn(
                "the bot in seat {} of match {} forfeits: {}",
                seat,
                locked.game().id(),
                fault.toString());
        TimerRunner.removePlayer(locked, seat, Exit.FORFEIT);
    }

    private static void step(LockedMatch locked) {
        try {
            locked.step();
        } catch (BadInputException | PluginException e) {
            TimerRunner.stopAfterRulesFailure(locked, e);
        }
    }

    void close() {
        steps.close();
        heavySteps.close();
    }
}
