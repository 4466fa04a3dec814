package dev.cellwar.cli.exec;

import dev.cellwar.cli.setup.BotLimits;
import dev.cellwar.lab.ForfeitException;
import java.time.Duration;
import java.util.Map;

/** An {@code engine:} program, which plays one match after another and is started again if it has died. */
final class Engine implements AutoCloseable {
    private final String command;
    private final String rules;
    private final BotLimits limits;
    private BotProcess process;
    private String start = "";
    private boolean hasAnswered;
    /** Whether it has played an earlier match, and has not yet answered in this one. */
    private boolean isBetweenMatches;

    Engine(String command, String rules, BotLimits limits) {
        this.command = command;
        this.rules = rules;
        this.limits = limits;
        process = launch();
    }

    private BotProcess launch() {
        hasAnswered = false;
        isBetweenMatches = false;
        return new BotProcess(command, Map.of("CELLWAR_RULES", rules));
    }

    void begin(String startLine) {
        start = startLine;
        if (isBetweenMatches && !process.isAlive()) {
            process.close();
            process = launch();
        }
        process.tell(start, timeout());
    }

    String exchange(String line) {
        try {
            String answer = process.exchange(line, timeout());
            hasAnswered = true;
            isBetweenMatches = false;
            return answer;
        } catch (ForfeitException forfeit) {
            // It chose to exit after its last match, and had not yet done so when this one began.
            if (!isBetweenMatches || !process.hasExitedCleanly()) {
                throw forfeit;
            }
            begin(start);
            return exchange(line);
        }
    }

    ForfeitException forfeit(String reason) {
        return process.forfeit(reason);
    }

    void end(String endLine) {
        process.tell(endLine, timeout());
        isBetweenMatches = true;
    }

    private Duration timeout() {
        return hasAnswered ? limits.botTimeout() : limits.botTimeout().plus(limits.startTimeout());
    }

    @Override
    public void close() {
        process.close();
    }
}
