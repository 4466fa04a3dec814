package dev.cellwar.server.browser;

import dev.cellwar.core.Match;
import dev.cellwar.core.replay.Replay;
import dev.cellwar.rules.tactics.Scenario;
import dev.cellwar.rules.tactics.Scenario.Problem;
import dev.cellwar.rules.tactics.ScenarioException;
import dev.cellwar.rules.tactics.Tactics;
import dev.cellwar.server.host.Host;
import dev.cellwar.server.host.RefusalCode;
import dev.cellwar.server.host.SizeLimits;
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

    static TacticsBattle play(Host host, byte[] text, long seed) {
        try {
            return play(host, Scenario.parse(text), seed);
        } catch (ScenarioException e) {
            // A command that was held back can fail in the middle of the battle.
            return new TacticsBattle(Optional.of(e.problem()), List.of(), Optional.empty());
        }
    }

    private static TacticsBattle play(Host host, Scenario scenario, long seed) {
        Tactics rules = new Tactics(scenario, MAX_ROUNDS);
        host.sizes().checkUnits(rules.unitCount(rules.options()));
        host.plugins().enter(rules);
        var match = Match.start(rules, seed);
        for (long draws = 0; match.needsStep(); ) {
            host.plugins().enter(rules);
            match.step();
            host.sizes().checkUnits(match.entityCount());
            draws += match.log(match.length() - 1).get(0).draws().size();
            if (draws > SizeLimits.MOST_DRAWS) {
                throw RefusalCode.TOO_LARGE.because(
                        "the battle needs more than the limit of " + SizeLimits.MOST_DRAWS + " draws of chance");
            }
        }
        byte[] replay = Replay.of(match).withMatchId("battle").toBytes(Replay.Format.MESSAGE_PACK);
        return new TacticsBattle(
                Optional.empty(),
                scenario.warnings(),
                Optional.of(Base64.getEncoder().encodeToString(replay)));
    }
}
