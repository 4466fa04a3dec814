package dev.cellwar.server.browser;

import dev.cellwar.core.Match;
import dev.cellwar.core.replay.Replay;
import dev.cellwar.rules.tactics.Scenario;
import dev.cellwar.rules.tactics.Scenario.Problem;
import dev.cellwar.rules.tactics.ScenarioException;
import dev.cellwar.rules.tactics.Tactics;
import java.util.Base64;
import java.util.List;
import java.util.Optional;

/**
 * What came of a Tactics scenario. A mistake in it is an answer and not a refusal, since the editor asks to find it.
 *
 * @param error the first mistake; with one, there is no replay
 * @param warnings what was odd but could be read
 * @param replay the battle as a {@code .cwreplay} in Base64
 */
record TacticsBattle(Optional<Problem> error, List<Problem> warnings, Optional<String> replay) {
    static final int MAX_ROUNDS = 2_000;

    static TacticsBattle play(byte[] text, long seed, Deadline deadline) {
        Scenario scenario;
        try {
            scenario = Scenario.parse(text);
        } catch (ScenarioException e) {
            return new TacticsBattle(Optional.of(e.problem()), List.of(), Optional.empty());
        }
        var match = Match.start(new Tactics(scenario, MAX_ROUNDS), seed);
        while (match.needsStep()) {
            deadline.check();
            match.step();
        }
        byte[] replay = Replay.of(match).withMatchId("battle").toBytes(Replay.Format.MESSAGE_PACK);
        return new TacticsBattle(
                Optional.empty(),
                scenario.warnings(),
                Optional.of(Base64.getEncoder().encodeToString(replay)));
    }
}
