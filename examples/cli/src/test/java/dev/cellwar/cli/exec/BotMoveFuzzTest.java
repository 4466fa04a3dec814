package dev.cellwar.cli.exec;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Match;
import dev.cellwar.core.Registry;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.json.Json;
import dev.cellwar.testkit.Mutator;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever a bot says ends in a move or a one-line refusal, in every rule set. */
class BotMoveFuzzTest {
    private static final int ROUNDS = Integer.getInteger("fuzz.rounds", 1000);

    @ParameterizedTest
    @MethodSource("dev.cellwar.cli.Cli#idsWithSeats")
    void movesOfExecBots(String id) {
        fuzzMoves(Registry.ruleSets().get(id));
    }

    /** A move that is accepted is played, so the lines meet every stage of a match. */
    private static <M, V> void fuzzMoves(RuleSet<?, M, V> rules) {
        var mutator = new Mutator(3);
        var random = Chance.seeded(3);
        var match = Match.start(rules, 0);
        for (int round = 0; round < ROUNDS; round += 10) {
            var current = match.isOver() ? Match.start(rules, round) : match;
            var seat = current.toAct();
            M move = current.observe(seat).sample(random);
            var samples = List.of(Json.tagged(move).toString());
            assertThat(ProgramBot.legalMove(samples.get(0), rules.moveType(), current, seat))
                    .isEqualTo(move);
            mutator.fuzzText(samples, 10, line -> {
                M accepted = ProgramBot.legalMove(line, rules.moveType(), current, seat);
                current.fork((index, bound) -> random.below(bound)).play(seat, accepted);
            });
            current.play(seat, move);
            match = current;
        }
    }
}
