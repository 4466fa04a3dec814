package dev.cellwar.lab.solving.graph;

import com.carrotsearch.hppc.DoubleArrayList;
import com.carrotsearch.hppc.IntArrayList;
import dev.cellwar.core.Chance;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Runs one piece of the rules in every way that its draws can go, and adds up the odds of equal results.
 *
 * <p>A loop that draws again until it is content has endless ways. It is found by trial: a run of draws is a retry if
 * it can be repeated many times, and what follows it goes as it would have without it. Its odds are then shared among
 * the other ways, which is exact.
 *
 * @param <R> a result, whose {@code equals} says when two ways are the same
 */
final class ChanceWalk<R> {
    /** One result, with draws that lead to it. */
    record Way<R>(R result, double probability, IntArrayList draws) {
        List<Integer> drawList() {
            return Arrays.stream(draws.toArray()).boxed().toList();
        }
    }

    private record Run<R>(@Nullable R result, SteeredContext context) {
        List<Fork> forks() {
            return context.forks;
        }
    }

    private record Sequel(@Nullable Object result, int forks) {}

    private static final int WORK_PER_RUN = 6;
    private static final int WORK_BETWEEN_REPORTS = 1 << 16;
    private static final int RUNS_BEFORE_ESTIMATE = 2000;
    private static final int WORK_BEFORE_FINER_ESTIMATE = 4_000_000;
    private static final int FINER_TRIALS = 8192;
    private static final int LEAST_WITNESSES = 8;
    private static final int TRIALS = 32;
    private static final int REPEATS = 40;
    private static final int LOOK_AHEAD = 64;
    private static final int DEEPEST = 1000;
    private static final int LONGEST_RUN = 100_000;
    /** Draws that go on for ever without being a retry, as exploding dice do, are followed this far. */
    private static final double LEAST_ODDS = 1e-15;

    private static final int SHALLOWEST_CUT = 16;
    private static final double NEGLIGIBLE = 1e-9;

    private final Function<SteeredContext, R> play;
    private final Hasher hasher;
    private final Budget budget;

    /** The branch taken at each fork so far. */
    private final IntArrayList path = new IntArrayList();

    private final Map<R, Integer> numbers = new HashMap<>();
    private final List<Run<R>> firstRuns = new ArrayList<>();
    /** For each way's end, the number of its result, or the complement of the depth that it retries from. */
    private final IntArrayList ends = new IntArrayList();

    private final DoubleArrayList odds = new DoubleArrayList();
    /** By depth on the path: how trials go on from there, and a retry from there. */
    private final Map<Integer, List<Sequel>> sequels = new HashMap<>();

    private final Map<Integer, int[]> retries = new HashMap<>();
    private boolean hasRetried;
    private boolean hasEstimatedFinely;
    private double oddsCut;
    private long runs;
    private long work;
    private long unreported;

    /** The work of the hasher, which the play uses, is charged to the budget. */
    ChanceWalk(Function<SteeredContext, R> play, Hasher hasher, Budget budget) {
        this.play = play;
        this.hasher = hasher;
        this.budget = budget;
    }

    /** Returns each result once, in an order that depends on the rules alone. */
    List<Way<R>> ways() {
        Run<R> first = followPath();
        if (first.result != null && first.forks().isEmpty()) {
            budget.spend(unreported);
            return List.of(new Way<>(first.result, 1, first.context.draws));
        }
        visit(first, 1);
        budget.spend(unreported);
        double[] sums = new double[firstRuns.size()];
        for (int end = 0; end < ends.size(); end++) {
            sums[ends.get(end)] += odds.get(end);
        }
        List<Way<R>> ways = new ArrayList<>(sums.length);
        for (Run<R> run : firstRuns) {
            ways.add(new Way<>(
                    Objects.requireNonNull(run.result), sums[ways.size()] / (1 - oddsCut), run.context.draws));
        }
        return ways;
    }

    /** Returns whether some ways were left out, as too unlikely to matter. */
    boolean wasCut() {
        return oddsCut > 0;
    }

    /** The run has followed the path, and then taken first branches. */
    private void visit(Run<R> known, double reach) {
        int depth = path.size();
        Run<R> run = known.result == null && known.forks().size() <= depth ? followPath() : known;
        if (run.result != null && run.forks().size() <= depth) {
            Integer number = numbers.putIfAbsent(run.result, firstRuns.size());
            addEnd(number == null ? firstRuns.size() : number, reach);
            if (number == null) {
                firstRuns.add(run);
            }
        } else if (!endsInRetry(run.forks(), reach) && !cuts(reach)) {
            int firstEnd = ends.size();
            Fork fork = run.forks().get(depth);
            for (int branch = 0; branch < fork.branches(); branch++) {
                path.add(branch);
                visit(branch == 0 ? run : followPath(), reach * fork.probability(branch));
                path.removeLast();
            }
            sequels.remove(depth);
            int[] retry = retries.remove(depth);
            if (retry != null) {
                shareOutRetries(firstEnd, reach, retry);
            }
        }
    }

    private void addEnd(int end, double reach) {
        ends.add(end);
        odds.add(reach);
    }

    private boolean cuts(double reach) {
        boolean cuts = path.size() >= SHALLOWEST_CUT && reach < LEAST_ODDS;
        oddsCut += cuts ? reach : 0;
        if (oddsCut > NEGLIGIBLE || path.size() > DEEPEST) {
            throw new Budget.Exceeded("one set-up or move makes too many draws");
        }
        return cuts;
    }

    private boolean endsInRetry(List<Fork> forks, double reach) {
        int depth = path.size();
        for (int start = depth - 1; start >= 0; start--) {
            if (forks.get(start).isLike(forks.get(depth))
                    && repeats(path.toArray(), start, REPEATS)
                    && sequels.computeIfAbsent(start, this::trialsFrom).equals(trialsFrom(depth))) {
                hasRetried = true;
                retries.putIfAbsent(start, path.toArray());
                addEnd(~start, reach);
                return true;
            }
        }
        return false;
    }

    /** Returns whether the rules go on drawing when the branches from a start on are taken again and again. */
    private boolean repeats(int[] branches, int start, long times) {
        int length = branches.length - start;
        long wanted = Math.min(LONGEST_RUN, start + times * length);
        Run<R> run = run((index, fork) -> {
            int branch = branches[index < start ? index : start + (index - start) % length];
            return index >= wanted || branch >= fork.branches() ? SteeredContext.STOP : branch;
        });
        return run.result == null && run.forks().size() == wanted;
    }

    /** Follows the path to a depth, and goes on from there in several ways, the same for any depth. */
    private List<Sequel> trialsFrom(int depth) {
        List<Sequel> trials = new ArrayList<>();
        for (int number = 0; number < TRIALS; number++) {
            Run<R> run = trial(depth, number);
            trials.add(new Sequel(run.result, run.forks().size() - depth));
        }
        return trials;
    }

    private Run<R> trial(int depth, int number) {
        Chance random = Chance.seeded(number);
        Run<R> run = run((index, fork) -> {
            if (index < depth) {
                return path.get(index);
            }
            if (index == depth && fork.branches() <= TRIALS) {
                return number % fork.branches();
            }
            return index < LONGEST_RUN ? fork.sample(random) : SteeredContext.STOP;
        });
        if (run.result == null) {
            throw new Budget.Exceeded("one set-up or move makes more than " + Budget.count(LONGEST_RUN) + " draws");
        }
        return run;
    }

    private void shareOutRetries(int firstEnd, double reach, int[] retry) {
        int depth = path.size();
        int kept = firstEnd;
        double retried = 0;
        for (int end = firstEnd; end < ends.size(); end++) {
            if (ends.get(end) == ~depth) {
                retried += odds.get(end);
            } else {
                ends.set(kept, ends.get(end));
                odds.set(kept++, odds.get(end));
            }
        }
        ends.resize(kept);
        odds.resize(kept);
        double share = retried / reach;
        if (kept == firstEnd || !repeats(retry, depth, (long) Math.ceil(Math.log(NEGLIGIBLE) / Math.log(share)))) {
            throw new Budget.Exceeded(
                    "a loop of draws gives up after many tries, and each try would have to be walked");
        }
        for (int end = firstEnd; end < kept; end++) {
            odds.set(end, odds.get(end) / (1 - share));
        }
    }

    private Run<R> followPath() {
        runs++;
        // A retry makes ways unlikely without adding any, so rare ways count only once one would have shown itself.
        if (!hasRetried && runs == RUNS_BEFORE_ESTIMATE) {
            refuseIfHopeless(TRIALS, TRIALS);
        } else if (!hasRetried && !hasEstimatedFinely && work > WORK_BEFORE_FINER_ESTIMATE) {
            hasEstimatedFinely = true;
            refuseIfHopeless(FINER_TRIALS, LEAST_WITNESSES);
        }
        int depth = path.size();
        return run((index, fork) ->
                index < depth ? path.get(index) : index < depth + LOOK_AHEAD ? 0 : SteeredContext.STOP);
    }

    /** If a share of random ways each have odds of at most 1 in N, there are about that share of N ways, or more. */
    private void refuseIfHopeless(int trials, int leastWitnesses) {
        double workPerWay = (double) work / runs;
        double[] rising = IntStream.range(0, trials)
                .mapToDouble(number -> trial(0, number).context.probability)
                .sorted()
                .toArray();
        double ways = 0;
        for (int witnesses = leastWitnesses; witnesses <= trials; witnesses++) {
            ways = Math.max(ways, (double) witnesses / trials / rising[witnesses - 1]);
        }
        if (ways * workPerWay > budget.work()) {
            throw new Budget.Exceeded(String.format(
                    Locale.ROOT,
                    "the draws of one set-up or move can go in about %.0e ways or more",
                    Math.min(ways, Double.MAX_VALUE)));
        }
    }

    private Run<R> run(SteeredContext.Steering steering) {
        SteeredContext context = new SteeredContext(steering);
        R result = null;
        try {
            result = play.apply(context);
        } catch (RuntimeException | Error e) {
            // The rules may have wrapped what stopped them.
            if (!context.isStopped) {
                throw e;
            }
        }
        long cost = WORK_PER_RUN + context.draws.size() + hasher.takeWords();
        work += cost;
        unreported += cost;
        if (unreported > WORK_BETWEEN_REPORTS) {
            budget.spend(unreported);
            unreported = 0;
            Budget.checkMemory();
        }
        return new Run<>(context.isStopped ? null : result, context);
    }
}
