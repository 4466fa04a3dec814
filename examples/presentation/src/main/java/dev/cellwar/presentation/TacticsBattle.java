package dev.cellwar.presentation;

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
public record TacticsBattle(Optional<Problem> error, List<Problem> warnings, Optional<String> replay) {
    public static final int MAX_ROUNDS = 2_000;

    public static TacticsBattle play(Guard guard, byte[] text, long seed) {
        try {
            return play(guard, Scenario.parse(text), seed);
        } catch (ScenarioException e) {
            // A command that was held back can fail in the middle of the battle.
            return new TacticsBattle(Optional.of(e.problem()), List.of(), Optional.empty());
        }
    }

    private static TacticsBattle play(Guard guard, Scenario scenario, long seed) {
        Tactics rules = new Tactics(scenario, MAX_ROUNDS);
        guard.checkUnits(rules.unitCount(rules.options()));
        guard.enter(rules);
        var match = Match.start(rules, seed);
        for (long draws = 0; match.needsStep(); ) {
            guard.enter(rules);
            match.step();
            guard.checkUnits(match.entityCount());
            draws += match.log(match.length() - 1).get(0).draws().size();
            guard.checkDraws(draws);
        }
        byte[] replay = Replay.of(match).withMatchId("battle").toBytes(Replay.Format.MESSAGE_PACK);
        return new TacticsBattle(
                Optional.empty(),
                scenario.warnings(),
                Optional.of(Base64.getEncoder().encodeToString(replay)));
    }
}
