package dev.cellwar.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;

/** Measures each game, or those named as arguments, and prints one table. */
public final class Benchmarks {
    private static final List<String> GAMES =
            List.of("cellwar", "durak", "seabattle", "cubes", "pig", "tactics", "leduc");
    /** Machines drift, so each ratio is the median of several pairs measured back to back. */
    private static final int ROUNDS = 3;

    private static final String ROW = "%-10s %14s %14s %20s %10s %11s %12s %13s%n";

    private record Round(Measurement library, Measurement twoThreads, double bareMoves, double share) {}

    private Benchmarks() {}

    /** Runs the benchmarks. */
    public static void main(String[] args) {
        List<String> games = args.length == 0 ? GAMES : List.of(args);
        if (!GAMES.containsAll(games)) {
            System.err.println("benchmarks: choose games from " + String.join(", ", GAMES));
            System.exit(2);
        }
        System.out.printf(
                ROW,
                "game",
                "moves/s",
                "bare moves/s",
                "share (range)",
                "bytes/move",
                "two threads",
                "forks/s",
                "iterations/s");
        games.forEach(Benchmarks::report);
        if (games.contains("cellwar")) {
            reportLargeMap();
        }
    }

    private static void report(String game) {
        boolean seatless = game.equals("tactics");
        boolean noBareLoop = seatless || game.equals("leduc");
        List<Round> rounds = new ArrayList<>();
        while (rounds.size() < (seatless ? 1 : ROUNDS)) {
            Measurement bare = noBareLoop ? new Measurement(0, 0, 0) : Measurement.of(PlayOuts.class, "bare", game, 1);
            Measurement library = Measurement.of(PlayOuts.class, "library", game, 1);
            // The dice loop counts rolls, and a bust is a roll but no move, so that game compares games.
            double share =
                    game.equals("cubes") ? library.operations() / bare.operations() : library.moves() / bare.moves();
            rounds.add(new Round(library, Measurement.of(PlayOuts.class, "library", game, 2), bare.moves(), share));
        }
        double[] shares = sorted(rounds, Round::share);
        System.out.printf(
                ROW,
                game,
                whole(median(rounds, round -> round.library.moves())),
                noBareLoop ? "-" : whole(median(rounds, Round::bareMoves)),
                noBareLoop
                        ? "-"
                        : format(
                                "%.2f (%.2f-%.2f)", median(rounds, Round::share), shares[0], shares[shares.length - 1]),
                whole(median(rounds, round -> round.library.bytesPerMove())),
                format("%.2fx", median(rounds, round -> round.twoThreads.moves() / round.library.moves())),
                whole(Measurement.of(Search.class, "fork", game, 1).operations()),
                seatless
                        ? "-"
                        : whole(Measurement.of(Search.class, "iterate", game, 1).operations()));
    }

    private static void reportLargeMap() {
        List<Double> costs = new ArrayList<>();
        while (costs.size() < ROUNDS) {
            costs.add(Measurement.of(PlayOuts.class, "library", "cellwar", 1).moves()
                    / Measurement.of(PlayOuts.class, "library", "cellwar-100", 1)
                            .moves());
        }
        System.out.println(
                format("A CellWar move on 100x100 costs %.2f times one on 10x10.", median(costs, Double::doubleValue)));
    }

    private static <T> double[] sorted(List<T> items, ToDoubleFunction<T> value) {
        return items.stream().mapToDouble(value).sorted().toArray();
    }

    private static <T> double median(List<T> items, ToDoubleFunction<T> value) {
        return sorted(items, value)[items.size() / 2];
    }

    private static String whole(double value) {
        return format("%,.0f", value);
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency of its own.
    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
