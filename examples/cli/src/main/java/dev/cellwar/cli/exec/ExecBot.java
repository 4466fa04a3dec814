package dev.cellwar.cli.exec;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cellwar.core.Match;
import dev.cellwar.core.Seat;
import dev.cellwar.lab.ForfeitException;
import java.time.Duration;
import java.util.Map;

/** An {@code exec:} bot: a process for one seat of one match. */
final class ExecBot<M, V> extends ProgramBot<M, V> {
    private final BotProcess process;
    private final Duration timeout;

    ExecBot(String command, Match<M, V> match, Seat seat, long seed, Duration timeout) {
        super(match);
        this.timeout = timeout;
        this.process = new BotProcess(
                command,
                Map.of(
                        "CELLWAR_RULES",
                        match.rules().id(),
                        "CELLWAR_SEAT",
                        seat.toString(),
                        "CELLWAR_SEED",
                        Long.toString(shown(seed))));
    }

    @Override
    String exchange(ObjectNode state) {
        return process.exchange(state.toString(), timeout);
    }

    @Override
    ForfeitException forfeit(String reason) {
        return process.forfeit(reason);
    }

    @Override
    void finish() {
        process.close();
    }
}
