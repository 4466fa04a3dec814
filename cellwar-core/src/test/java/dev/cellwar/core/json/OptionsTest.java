package dev.cellwar.core.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Configurable;
import dev.cellwar.core.Context;
import dev.cellwar.core.OpenRuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Status;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionsTest {
    enum Jokers {
        NONE,
        TWO
    }

    record Settings(
            double rate,
            Float share,
            BigDecimal stake,
            Boolean fast,
            short lives,
            char mark,
            Jokers jokers,
            Set<String> variants,
            List<Double> odds,
            Optional<Boolean> open,
            String unset) {}

    record Rules(Settings options) implements OpenRuleSet<Integer, Jokers>, Configurable<Settings> {
        @Override
        public Rules with(Settings other) {
            return new Rules(other);
        }

        @Override
        public String id() {
            return "rules";
        }

        @Override
        public Integer start(Context context) {
            return 0;
        }

        @Override
        public Status status(Integer state) {
            return Status.turn(Seat.FIRST);
        }

        @Override
        public List<Jokers> moves(Integer state, Seat seat) {
            return List.of();
        }

        @Override
        public Integer apply(Integer state, Seat seat, Jokers move, Context context) {
            return state;
        }
    }

    private static final Rules RULES = new Rules(new Settings(
            1, 1f, BigDecimal.ONE, true, (short) 1, 'x', Jokers.TWO, Set.of("a"), List.of(), Optional.empty(), null));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rate     | 0.5    | 0.5
            rate     | 0,25   | 0.25
            rate     | -.5e1  | -5.0
            rate     | 2      | 2.0
            share    | 0.5    | 0.5
            share    | none   | null
            stake    | 2.750  | 2.750
            fast     | false  | false
            fast     | none   | null
            lives    | 9      | 9
            mark     | 7      | "7"
            jokers   | None   | "none"
            variants | b, 1   | ["1","b"]
            variants | none   | []
            odds     | 0.5, 2 | [0.5,2.0]
            open     | no     | false
            """)
    void anOptionOfAnyTypeCanBeTyped(String key, String typed, String json) {
        assertThat(Options.of(Options.withTyped(RULES, Map.of(key, typed))).get(key))
                .hasToString(json);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rate     | NaN         | rate: expected a number
            rate     | 1e999       | rate: expected a number
            rate     | 1,000       | rate: expected a number
            stake    | 1e999999999 | stake: expected a number
            lives    | 40000       | lives: expected a whole number of 16 bits
            lives    | 1.5         | lives: expected a whole number of 16 bits
            mark     | xy          | mark: expected one character
            variants | a, a        | is there twice
            """)
    void aValueThatDoesNotFitIsRefused(String key, String typed, String message) {
        assertThatThrownBy(() -> Options.withTyped(RULES, Map.of(key, typed)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }
}
