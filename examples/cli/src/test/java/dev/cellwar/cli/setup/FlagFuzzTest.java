package dev.cellwar.cli.setup;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Match;
import dev.cellwar.core.Registry;
import dev.cellwar.core.json.Options;
import dev.cellwar.testkit.Mutator;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever a flag says ends in a result or a one-line refusal, in every rule set. */
class FlagFuzzTest {
    private static final int ROUNDS = Integer.getInteger("fuzz.rounds", 1000);

    static List<String> ids() {
        return Registry.ruleSets().ids();
    }

    @ParameterizedTest
    @MethodSource("ids")
    void settings(String id) {
        var rules = Registry.ruleSets().get(id);
        var samples = Options.describe(rules).stream()
                .map(option -> option.key() + "=" + option.value().toString().replace("\"", ""))
                .toList();

        new Mutator(1).fuzzText(samples, ROUNDS, pair -> {
            var settings = new RuleOptionFlags();
            settings.pairs.add(pair);
            assertThat(Match.start(settings.apply(rules, rules.seats()), 1).length())
                    .isEqualTo(1);
        });
    }

    @ParameterizedTest
    @MethodSource("dev.cellwar.cli.Cli#idsWithSeats")
    void seats(String id) {
        var rules = Registry.ruleSets().get(id);

        new Mutator(2)
                .fuzzText(
                        List.of("human", "basic", "mcts:50", "cautious:50", "exec:python3 bot.py"),
                        ROUNDS,
                        text -> assertThat(Participant.parse(text, rules).name())
                                .isNotBlank());
    }
}
