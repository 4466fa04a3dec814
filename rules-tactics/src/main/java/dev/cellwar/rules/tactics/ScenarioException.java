package dev.cellwar.rules.tactics;

import dev.cellwar.core.BadInputException;

/** An error in a scenario's text. Its message is the problem's, as in "line 4: ...". */
public final class ScenarioException extends BadInputException {
    private final int line;
    private final String reason;

    ScenarioException(int line, String reason) {
        super(new Scenario.Problem(line, reason).toString());
        this.line = line;
        this.reason = reason;
    }

    /** Returns the line and the cause apart. */
    public Scenario.Problem problem() {
        return new Scenario.Problem(line, reason);
    }
}
