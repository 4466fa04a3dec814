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
    void prompt(Resident resident) {
        Game game = resident.game();
        if (resident.thinking) {
            return;
        }
        int lines = game.lines();
        Workers lane = resident.thinksLong ? slow : quick;
        if (game.needsStep()) {
            resident.thinking = true;
            (game.rules().seats() == 0 ? seatless : quick)
                    .execute(() -> finish(resident, lines, false, BotRunner::step));
            return;
        }
        for (Seat seat : game.acting().list()) {
            Optional<String> bot = game.seating().botAt(seat);
            if (bot.isPresent()) {
                Observation<Object, Object> snapshot = game.observe(seat).snapshot();
                RuleSet<?, Object, Object> rules = game.rules();
                resident.thinking = true;
                lane.execute(() -> think(resident, lines, rules, bot.get(), snapshot));
                return;
            }
        }
    }

    private void think(
            Resident resident,
            int lines,
            RuleSet<?, Object, Object> rules,
            String bot,
            Observation<Object, Object> snapshot) {
        long start = System.nanoTime();
        Consumer<Table> act;
        try {
            Object move = Bots.named(rules, bot, Tokens.newSeed()).choose(snapshot);
            act = table -> play(table, snapshot.seat(), move);
        } catch (RuntimeException | Error e) {
            act = table -> forfeit(table, snapshot.seat(), e);
        }
        finish(resident, lines, System.nanoTime() - start > LONG_THOUGHT_NANOS, act);
    }

    /** Acts, unless the match has moved on meanwhile: then the bot thinks again. */
    private void finish(Resident resident, int lines, boolean thoughtLong, Consumer<Table> act) {
        resident.lock.lock();
        try {
            resident.thinking = false;
            resident.thinksLong = thoughtLong;
            host.run(resident.id, table -> {
                if (table.game().lines() == lines) {
                    act.accept(table);
                } else {
                    prompt(resident);
                }
            });
        } finally {
            resident.lock.unlock();
        }
    }

    private static void play(Table table, Seat seat, Object move) {
        try {
            table.play(seat, move);
        } catch (BadInputException | PluginException | NullPointerException e) {
            forfeit(table, seat, e);
        }
    }

    private static void forfeit(Table table, Seat seat, Throwable fault) {
        LOG.warn(
                "the bot in seat {} of match {} forfeits: {}",
                seat,
                table.game().id(),
                fault.toString());
        Timekeeper.expel(table, seat, Departure.FORFEIT);
    }

    private static void step(Table table) {
        try {
            table.step();
        } catch (BadInputException | PluginException e) {
            Timekeeper.giveUp(table, e);
        }
    }

    void close() {
        quick.close();
        slow.close();
        seatless.close();
    }
}
