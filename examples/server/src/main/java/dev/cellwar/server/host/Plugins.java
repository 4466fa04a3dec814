package dev.cellwar.server.host;

import dev.cellwar.core.RuleSet;
import dev.cellwar.server.operations.Job;
import dev.cellwar.server.operations.Metrics;
import dev.cellwar.server.operations.SupervisedPool;
import dev.cellwar.server.operations.Supervisor;
import dev.cellwar.server.settings.Limit;
import dev.cellwar.server.settings.Settings;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;

/** Where and for how long rule sets and bots run. No plug-in's code runs on a thread that others depend on. */
public final class Plugins implements AutoCloseable {
    /** They spend their time waiting for commits, and this many fill a commit's group. */
    private static final int THREADS = 96;

    private static final int HEAVY_PATIENCE_MILLIS = 1_000;

    private record Call(RuleSet<?, ?, ?> rules, String ruleSet, String prefix) implements Job.Call {
        @Override
        public String toString() {
            return prefix + "rule set " + ruleSet + " ("
                    + SizeLimits.unwrapped(rules).getClass().getName() + ")";
        }
    }

    private final Settings settings;
    private final Supervisor supervisor;
    private final SupervisedPool usual;
    private final SupervisedPool heavy;

    Plugins(Settings settings, Metrics metrics) {
        this.settings = settings;
        supervisor = new Supervisor(metrics, settings.limit(Limit.STUCK_THREADS));
        usual = supervisor.pool("matches", THREADS, Supervisor.ENDLESS, null);
        heavy = supervisor.backgroundPool("heavy-matches", halfTheProcessors(), HEAVY_PATIENCE_MILLIS, null);
    }

    /** Returns how many threads one kind of dear work gets. */
    public static int halfTheProcessors() {
        return Math.max(1, Runtime.getRuntime().availableProcessors() / 2);
    }

    public Supervisor supervisor() {
        return supervisor;
    }

    /** Large and slow matches share a few threads, which bounds the processors and the heap that they can take. */
    SupervisedPool pool(boolean isHeavy) {
        return isHeavy ? heavy : usual;
    }

    /** Makes a job whose calls have the time that rules get. */
    public <T> Job<T> job(Supplier<String> consequence, Supplier<T> work) {
        return new Job<>(consequence, settings.limit(Limit.RULES_MILLIS), work);
    }

    /** Returns what each of some rule sets gives. */
    public <T> CompletableFuture<List<T>> ask(List<RuleSet<?, ?, ?>> ruleSets, Function<RuleSet<?, ?, ?>, T> question) {
        return usual.submit(job(
                () -> "a request is refused",
                () -> ruleSets.stream()
                        .filter(rules -> !supervisor.isBarred(rules.id()))
                        .map(rules -> {
                            enter(rules);
                            return question.apply(rules);
                        })
                        .toList()));
    }

    /** Starts the clock for a call into a rule set, on a job's thread. */
    public void enter(RuleSet<?, ?, ?> rules) {
        enter(rules, "");
    }

    void enterBot(RuleSet<?, ?, ?> rules, String bot) {
        enter(rules, "bot " + bot + " of ");
    }

    private void enter(RuleSet<?, ?, ?> rules, String prefix) {
        String id = rules.id();
        if (supervisor.isBarred(id)) {
            throw RefusalCode.UNAVAILABLE.because(
                    "the rule set " + id + " keeps hanging, and is paused; nobody loses on time meanwhile");
        }
        Job.time(new Call(rules, id, prefix));
    }

    /** Refuses new work for a rule set that keeps hanging. */
    public void requireSound(RuleSet<?, ?, ?> rules) {
        if (supervisor.stuckIn(rules.id()) >= settings.limit(Limit.STUCK_THREADS_PER_RULE_SET)) {
            throw RefusalCode.UNAVAILABLE.because(
                    "the rule set " + rules.id() + " keeps hanging, so it gets no new matches or replays");
        }
    }

    @Override
    public void close() {
        supervisor.close();
    }
}
