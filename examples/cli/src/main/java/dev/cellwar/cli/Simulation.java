package dev.cellwar.cli;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Match;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Many games on many threads. A game's seed and seating follow from its number, so any thread may play it. */
final class Simulation {
    private static final int BATCHES_PER_THREAD = 200;
    private static final int LARGEST_BATCH = 1024;

    private final BotMatches<?, ?> matches;
    private final int players;
    private final long seed;
    private final long games;
    private final Progress progress;
    private final BotMatches.Forfeits forfeits;
    private final AtomicLong nextGame = new AtomicLong();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

    Simulation(
            BotMatches<?, ?> matches,
            int players,
            long seed,
            long games,
            Progress progress,
            BotMatches.Forfeits forfeits) {
        this.matches = matches;
        this.players = players;
        this.seed = seed;
        this.games = games;
        this.progress = progress;
        this.forfeits = forfeits;
    }

    /** Plays every game, or throws the first failure. New threads inherit the plug-ins' class loader. */
    Tally run(int threads) {
        long batch = Math.max(1, Math.min(LARGEST_BATCH, games / threads / BATCHES_PER_THREAD));
        Tally total = new Tally(players);
        List<Thread> workers = new ArrayList<>();
        for (int i = 0; i < Math.min(threads, games); i++) {
            Thread worker = new Thread(() -> work(batch, total), "cellwar-simulate-" + i);
            worker.setUncaughtExceptionHandler((thread, thrown) -> failure.compareAndSet(null, thrown));
            workers.add(worker);
        }
        workers.forEach(Thread::start);
        workers.forEach(Simulation::join);
        Throwable thrown = failure.get();
        if (thrown instanceof Error error) {
            throw error;
        } else if (thrown != null) {
            throw thrown instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(thrown);
        }
        return total;
    }

    private static void join(Thread worker) {
        try {
            worker.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    private void work(long batch, Tally total) {
        for (long first = nextGame.getAndAdd(batch);
                first < games && failure.get() == null;
                first = nextGame.getAndAdd(batch)) {
            Tally tally = playBatch(first, Math.min(games, first + batch));
            synchronized (total) {
                total.add(tally);
            }
            progress.advance(tally.games);
        }
    }

    private Tally playBatch(long first, long end) {
        Tally tally = new Tally(players);
        BotMatches.Forfeits counted = (player, reason) -> {
            tally.forfeits[player]++;
            forfeits.add(player, reason);
        };
        for (long game = first; game < end; game++) {
            int rotation = players == 0 ? 0 : (int) (game % players);
            count(matches.play(Chance.derive(seed, game), rotation, counted), rotation, tally);
        }
        return tally;
    }

    private void count(Match<?, ?> match, int rotation, Tally tally) {
        tally.games++;
        tally.moves += match.length() - 1 - match.departed().size();
        Outcome outcome = match.outcome().orElse(null);
        if (outcome == null || outcome.kind() == Outcome.Kind.UNFINISHED) {
            tally.unfinished++;
            tally.capped += outcome == null ? 1 : 0;
        } else if (outcome.kind() == Outcome.Kind.DRAW) {
            tally.draws++;
        } else {
            for (int number = 1; number <= players; number++) {
                if (outcome.winners().contains(Seat.of(number))) {
                    tally.wins[matches.playerIn(Seat.of(number), rotation)]++;
                }
            }
        }
    }
}
