package dev.cellwar.cli.simulate;

import dev.cellwar.cli.console.Progress;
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
    private final BotMatches.ForfeitListener forfeits;
    private final AtomicLong nextGame = new AtomicLong();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

    Simulation(
            BotMatches<?, ?> matches,
            int players,
            long seed,
            long games,
            Progress progress,
            BotMatches.ForfeitListener forfeits) {
        this.matches = matches;
        this.players = players;
        this.seed = seed;
        this.games = games;
        this.progress = progress;
        this.forfeits = forfeits;
    }

    /** Plays every game, or throws the first failure. New threads inherit the plug-ins' class loader. */
    GameCounts run(int threads) {
        long batch = Math.max(1, Math.min(LARGEST_BATCH, games / threads / BATCHES_PER_THREAD));
        GameCounts total = new GameCounts(players);
        List<Thread> workers = new ArrayList<>();
        for (int i = 0; i < Math.min(threads, games); i++) {
            Thread worker = new Thread(() -> playBatches(batch, total), "cellwar-simulate-" + i);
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

    private void playBatches(long batch, GameCounts total) {
        for (long first = nextGame.getAndAdd(batch);
                first < games && failure.get() == null;
                first = nextGame.getAndAdd(batch)) {
            GameCounts counts = playBatch(first, Math.min(games, first + batch));
            synchronized (total) {
                total.add(counts);
            }
            progress.advance(counts.games);
        }
    }

    private GameCounts playBatch(long first, long end) {
        GameCounts counts = new GameCounts(players);
        BotMatches.ForfeitListener counted = (player, reason) -> {
            counts.forfeits[player]++;
            forfeits.onForfeit(player, reason);
        };
        for (long game = first; game < end; game++) {
            int rotation = players == 0 ? 0 : (int) (game % players);
            count(matches.play(Chance.derive(seed, game), rotation, counted), rotation, counts);
        }
        return counts;
    }

    private void count(Match<?, ?> match, int rotation, GameCounts counts) {
        counts.games++;
        counts.moves += match.length() - 1 - match.departed().size();
        match.scores().ifPresent(scores -> {
            counts.scored++;
            for (Seat seat : Seat.first(players)) {
                counts.scoreBySeat[seat.index()] += scores.of(seat);
                counts.scoreByPlayer[matches.playerIn(seat, rotation)] += scores.of(seat);
            }
        });
        Outcome outcome = match.outcome().orElse(null);
        if (outcome == null || outcome.kind() == Outcome.Kind.UNFINISHED) {
            counts.unfinished++;
            counts.stoppedAtLimit += outcome == null ? 1 : 0;
        } else if (outcome.kind() == Outcome.Kind.DRAW) {
            counts.draws++;
        } else {
            for (int number = 1; number <= players; number++) {
                if (outcome.winners().contains(Seat.of(number))) {
                    counts.wins[matches.playerIn(Seat.of(number), rotation)]++;
                }
            }
        }
    }
}
