package dev.cellwar.audit;

import dev.cellwar.audit.files.ReportWriter;
import dev.cellwar.audit.text.Names;
import dev.cellwar.audit.totals.SoloTotals;
import dev.cellwar.core.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongConsumer;

/**
 * Has each player play a series of games alone. The results depend on the players, the seed, the
 * generator and the number of games, and never on the threads. Memory does not grow with the games.
 *
 * <p>An audit is immutable: each setting returns a new one. Interrupting the thread that runs it ends it
 * with a {@link java.util.concurrent.CancellationException}.
 */
public final class Audit {
    /** The games that each player plays unless told otherwise. */
    public static final long USUAL_TOURS = 10_000;

    /** The most games that a player can be given. */
    public static final long MAX_TOURS = 1_000_000_000_000L;

    private static final int BATCH = 250;
    /** A history is a hundred times the size of its game. */
    private static final int BATCH_WITH_HISTORY = 2;

    private final List<Player> players;
    private final BigInteger seed;
    private final long tours;
    private final Generator generator;
    private final int threads;
    private final boolean keepsHistory;
    private final LongConsumer progress;

    private Audit(
            List<Player> players,
            BigInteger seed,
            long tours,
            Generator generator,
            int threads,
            boolean keepsHistory,
            LongConsumer progress) {
        this.players = players;
        this.seed = seed;
        this.tours = tours;
        this.generator = generator;
        this.threads = threads;
        this.keepsHistory = keepsHistory;
        this.progress = progress;
    }

    /** Returns an audit of 10,000 games a player on every processor. A repeated name gets a number. */
    public static Audit of(List<Player> players, long seed) {
        return of(players, BigInteger.valueOf(seed));
    }

    /** Returns an audit with a seed of any size. */
    public static Audit of(List<Player> players, BigInteger seed) {
        if (players.isEmpty()) {
            throw new BadInputException("an audit needs a player");
        }
        Names.requireWithinLimit(players.size());
        return new Audit(
                Players.distinct(players), seed, USUAL_TOURS, Generator.DEFAULT, Integer.MAX_VALUE, false, games -> {});
    }

    /** Sets the number of games that each player plays. */
    public Audit tours(long tours) {
        BadInputException.requireRange("tours", tours, 1, MAX_TOURS);
        return new Audit(players, seed, tours, generator, threads, keepsHistory, progress);
    }

    /** Sets where the dice come from. */
    public Audit dice(Generator generator) {
        return new Audit(players, seed, tours, generator, threads, keepsHistory, progress);
    }

    /** Limits the threads that play. There are never more of them than processors. */
    public Audit threads(int threads) {
        if (threads < 1) {
            throw new BadInputException("threads must be at least 1, not " + threads);
        }
        return new Audit(players, seed, tours, generator, threads, keepsHistory, progress);
    }

    /** Sets whether each game keeps its {@link Game#history}, which JSON reports then hold. */
    public Audit history(boolean keepsHistory) {
        return new Audit(players, seed, tours, generator, threads, keepsHistory, progress);
    }

    /** Sets a listener that hears, on the calling thread, how many more games are done. */
    public Audit onProgress(LongConsumer progress) {
        return new Audit(players, seed, tours, generator, threads, keepsHistory, progress);
    }

    /** Returns the number of games in all. */
    public long games() {
        return players.size() * tours;
    }

    /** Plays the games. */
    public Summary run() {
        return history(false).run(game -> {});
    }

    /** Plays the games, and hands each to a listener, in order and on the calling thread. */
    public Summary run(Consumer<Game> listener) {
        return play(games -> () -> games.forEach(listener));
    }

    /** Plays the games and writes their reports. If it fails, files that were there stay as they were. */
    public Summary write(ReportFiles files) throws IOException {
        try (ReportWriter writer = new ReportWriter()) {
            writer.open(files.mode, files.json, files.csv);
            Summary summary = history(keepsHistory && files.holdsHistory()).play(writer::prepare);
            writer.finish(summary);
            return summary;
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /** {@code prepare} runs on the thread that played a batch; what it returns runs on the caller's, in order. */
    private Summary play(Function<List<Game>, Runnable> prepare) {
        SoloTotals totals = new SoloTotals();
        Generator.GameSeeds seeds = generator.seeds(seed);
        int batch = keepsHistory ? BATCH_WITH_HISTORY : BATCH;
        int workers = Math.min(threads, Runtime.getRuntime().availableProcessors());
        try (OrderedExecutor<Runnable> work = new OrderedExecutor<>(workers, Runnable::run)) {
            for (int series = 1; series <= players.size(); series++) {
                SoloSeries soloSeries = new SoloSeries(players.get(series - 1), series, tours, keepsHistory);
                for (long done = 0; done < tours; done += batch) {
                    long first = done + 1;
                    long[] gameSeeds = new long[(int) Math.min(batch, tours - done)];
                    for (int i = 0; i < gameSeeds.length; i++) {
                        gameSeeds[i] = seeds.next(series, first + i);
                    }
                    work.submit(() -> {
                        List<Game> games = play(soloSeries, first, gameSeeds);
                        Runnable delivery = prepare.apply(games);
                        return () -> {
                            games.forEach(totals::add);
                            delivery.run();
                            progress.accept(games.size());
                        };
                    });
                }
            }
            work.finish();
        }
        return new Summary(players, seed, totals);
    }

    private List<Game> play(SoloSeries soloSeries, long first, long[] gameSeeds) {
        List<Game> games = new ArrayList<>(gameSeeds.length);
        for (int i = 0; i < gameSeeds.length; i++) {
            games.add(soloSeries.play(first + i, generator.dice(gameSeeds[i])));
        }
        return games;
    }
}
