package dev.cellwar.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Match;
import dev.cellwar.core.Registry;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.json.Options;
import dev.cellwar.testkit.Mutator;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever a flag, a bot or a person says ends in a result or a one-line refusal, in every rule set. */
class InputFuzzTest {
    private static final int ROUNDS = Integer.getInteger("fuzz.rounds", 1000);

    static List<String> ids() {
        return Registry.ruleSets().ids();
    }

    static List<String> idsWithSeats() {
        return Registry.ruleSets().all().stream()
                .filter(rules -> rules.seats() > 0)
                .map(RuleSet::id)
                .toList();
    }

    @ParameterizedTest
    @MethodSource("ids")
    void settings(String id) {
        var rules = Registry.ruleSets().get(id);
        var samples = Options.describe(rules).stream()
                .map(option -> option.key() + "=" + option.value().toString().replace("\"", ""))
                .toList();

        new Mutator(1).fuzzText(samples, ROUNDS, pair -> {
            var settings = new Settings();
            settings.pairs.add(pair);
            assertThat(Match.start(settings.apply(rules, rules.seats()), 1).length())
                    .isEqualTo(1);
        });
    }

    @ParameterizedTest
    @MethodSource("idsWithSeats")
    void seats(String id) {
        var rules = Registry.ruleSets().get(id);

        new Mutator(2)
                .fuzzText(
                        List.of("human", "basic", "mcts:50", "cautious:50", "exec:python3 bot.py"),
                        ROUNDS,
                        text -> assertThat(Who.parse(text, rules).name()).isNotBlank());
    }

    @ParameterizedTest
    @MethodSource("idsWithSeats")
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
            assertThat(ExecBot.legalMove(samples.get(0), rules.moveType(), current, seat))
                    .isEqualTo(move);
            mutator.fuzzText(samples, 10, line -> {
                M accepted = ExecBot.legalMove(line, rules.moveType(), current, seat);
                current.fork((index, bound) -> random.below(bound)).play(seat, accepted);
            });
            current.play(seat, move);
            match = current;
        }
    }
}
