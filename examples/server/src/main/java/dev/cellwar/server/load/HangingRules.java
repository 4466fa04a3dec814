package dev.cellwar.server.load;

import dev.cellwar.core.Configurable;
import dev.cellwar.core.Context;
import dev.cellwar.core.OpenRuleSet;
import dev.cellwar.core.Registry;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Status;
import dev.cellwar.core.Stepping;
import dev.cellwar.server.settings.Settings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** A faulty plug-in for the {@link IsolationBenchmark}: its only move, or without seats its step, never returns. */
public final class HangingRules
        implements OpenRuleSet<Integer, HangingRules.Move>, Stepping<Integer>, Configurable<HangingRules.Terms> {
    /** The only move. */
    public enum Move {
        HANG
    }

    /** A thread that spins keeps a processor busy, and one that does not sleeps. */
    public record Terms(int playerCount, boolean spins) {}

    private final Terms terms;

    HangingRules(Terms terms) {
        this.terms = terms;
    }

    /** Runs a server with this beside the usual rule sets, whose clients name their own addresses. */
    public static void main(String[] args) throws IOException {
        List<RuleSet<?, ?, ?>> all = new ArrayList<>(Registry.ruleSets().all());
        all.add(new HangingRules(new Terms(1, false)));
        ServerProcess.serve(
                Settings.defaults()
                        .withBehindProxy(true)
                        .withRuleSets(Registry.of("rule set", all, RuleSet::id, RuleSet::id)),
                args);
    }

    @Override
    public String id() {
        return "hanging";
    }

    @Override
    public Terms options() {
        return terms;
    }

    @Override
    public HangingRules with(Terms options) {
        return new HangingRules(options);
    }

    @Override
    public int seats() {
        return terms.playerCount();
    }

    @Override
    public Integer start(Context context) {
        return 0;
    }

    @Override
    public Status status(Integer state) {
        return seats() == 0 ? Status.stepping() : Status.turn(Seat.FIRST);
    }

    @Override
    public List<Move> moves(Integer state, Seat seat) {
        return List.of(Move.HANG);
    }

    @Override
    public Integer apply(Integer state, Seat seat, Move move, Context context) {
        return step(state, context);
    }

    @Override
    public Integer step(Integer state, Context context) {
        CompletableFuture<Integer> never = new CompletableFuture<>();
        while (terms.spins() && !never.isDone()) {
            Thread.onSpinWait();
        }
        return never.join();
    }
}
