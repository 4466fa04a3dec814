package dev.cellwar.server.host;

import dev.cellwar.core.Context;
import dev.cellwar.core.OpenRuleSet;
import dev.cellwar.core.Registry;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Status;
import dev.cellwar.core.bots.BotType;
import dev.cellwar.core.bots.ProvidesBots;
import dev.cellwar.server.settings.Settings;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;

/** A game of passing that never ends, with a move that breaks the rules' code and bots that misbehave. */
public final class Gated implements OpenRuleSet<Gated.State, Gated.Move>, ProvidesBots<Gated.Move, Gated.State> {
    public enum Move {
        PASS,
        CRASH
    }

    public record State(int passes) {}

    /** The bot {@code slow} thinks until this is completed. */
    final CompletableFuture<Move> gate = new CompletableFuture<>();

    final AtomicInteger thinkers = new AtomicInteger();

    Settings alone(Settings settings) {
        return settings.withRuleSets(
                Registry.of("rule set", List.<RuleSet<?, ?, ?>>of(this), RuleSet::id, RuleSet::id));
    }

    @Override
    public String id() {
        return "gated";
    }

    @Override
    public State start(Context context) {
        return new State(0);
    }

    @Override
    public Status status(State state) {
        return Status.turn(Seat.of(1 + state.passes() % 2));
    }

    @Override
    public List<Move> moves(State state, Seat seat) {
        return List.of(Move.values());
    }

    @Override
    public State apply(State state, Seat seat, Move move, Context context) {
        if (move == Move.CRASH) {
            throw new IllegalStateException("the hidden card is an ace");
        }
        return new State(state.passes() + 1);
    }

    @Override
    public List<BotType<Move, State>> bots() {
        return List.of(
                BotType.of("quick", "Passes", seed -> observation -> Move.PASS),
                BotType.of("clumsy", "Breaks the rules' code", seed -> observation -> Move.CRASH),
                BotType.of(
                        "broken",
                        "Throws",
                        seed -> observation -> observation.moves().get(9)),
                BotType.of("slow", "Waits", seed -> observation -> {
                    thinkers.incrementAndGet();
                    return gate.join();
                }));
    }
}
