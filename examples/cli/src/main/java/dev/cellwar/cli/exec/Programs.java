package dev.cellwar.cli.exec;

import dev.cellwar.cli.setup.BotLimits;
import dev.cellwar.cli.setup.Participant;
import dev.cellwar.core.Match;
import dev.cellwar.core.Seat;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.lab.Entrant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Seats {@code exec:} and {@code engine:} programs, and keeps engines between matches. It serves many threads. */
public final class Programs implements AutoCloseable {
    private final BotLimits limits;
    private final Map<String, Deque<Engine>> idle = new HashMap<>();

    public Programs(BotLimits limits) {
        this.limits = limits;
    }

    public <M, V> Entrant<M, V> entrant(Participant.Program<M, V> program) {
        String command = program.command();
        return new Entrant<>() {
            @Override
            public String name() {
                return program.name();
            }

            @Override
            public Bot<M, V> join(Match<M, V> match, Seat seat, long seed) {
                if (!program.isEngine()) {
                    return new ExecBot<>(command, match, seat, seed, limits.botTimeout());
                }
                Engine engine = Objects.requireNonNullElseGet(
                        take(command), () -> new Engine(command, match.rules().id(), limits));
                return new EngineBot<>(engine, match, seat, seed, done -> keep(command, done));
            }

            @Override
            public void leave(Bot<M, V> bot) {
                ((ProgramBot<M, V>) bot).finish();
            }
        };
    }

    private synchronized @Nullable Engine take(String command) {
        Deque<Engine> engines = idle.get(command);
        return engines == null ? null : engines.poll();
    }

    private synchronized void keep(String command, Engine engine) {
        idle.computeIfAbsent(command, unused -> new ArrayDeque<>()).push(engine);
    }

    @Override
    public synchronized void close() {
        idle.values().forEach(engines -> engines.forEach(Engine::close));
        idle.clear();
    }
}
