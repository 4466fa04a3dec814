package dev.cellwar.rules.cubes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.json.Json;
import dev.cellwar.rules.cubes.odds.Draws;
import dev.cellwar.rules.cubes.odds.GameOdds;
import dev.cellwar.rules.cubes.odds.RollOdds;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Compares with the Python tool's scoring and with a separate dynamic programme, where their figures are at hand. */
class ReferenceTest {
    private JsonNode reference;

    @BeforeEach
    void load() throws IOException {
        Path file = Path.of(System.getProperty("cellwar.shared", ""), "cubes", "reference.json");
        assumeTrue(Files.exists(file));
        reference = Json.parse(Files.readString(file));
    }

    @Test
    void everyRollAgrees() {
        assertThat(reference.get("rolls")).hasSize(461).allSatisfy(roll -> {
            Dice dice = Games.dice(roll.get("dice").asText());
            assertThat(dice.points()).isEqualTo(roll.get("best_score").asInt());
            assertThat(dice.isBust()).isEqualTo(roll.get("bust").asBoolean());
            assertThat(dice.isStrike()).isEqualTo(roll.get("strike").asBoolean());
            assertThat(dice.holds()).hasSize(roll.get("legal_holds").asInt());
            assertThat(RollOdds.of(dice.size()))
                    .contains(new RollOdds(dice, roll.get("ways").asDouble() / Draws.bound(dice.size())));
        });
    }

    @Test
    void everyPolicysExpectationAgrees() {
        assertThat(reference.get("exact").properties()).hasSize(11).allSatisfy(policy -> {
            String[] spec = (policy.getKey() + ":0").split(":", -1);
            Strategy strategy = Strategies.load().get(spec[0]);
            int threshold = Integer.parseInt(spec[1]);
            Expectation exact = Expectation.of(strategy, threshold);
            JsonNode expected = policy.getValue();
            assertClose(exact.turns(), expected.get("turns"));
            assertClose(exact.turnsDeviation(), expected.get("turns_sd"));
            assertClose(exact.rolls(), expected.get("rolls"));
            assertClose(exact.fouls(), expected.get("fouls"));
            assertClose(exact.strikes(), expected.get("strikes"));
            assertClose(exact.score(), expected.get("score"));
            assertClose(Expectation.from(900, strategy, threshold).turns(), expected.get("turns_from_900"));
        });
    }

    @Test
    void theOptimalTurnsAgreeFromEveryTotal() {
        GameOdds optimal = new GameOdds(new OptimalStrategy(), 0);
        for (int step = 0; step < 200; step++) {
            assertClose(
                    optimal.from(5 * step).turns(),
                    reference.get("optimal_turns_by_total_div5").get(step));
        }
    }

    private static void assertClose(double actual, JsonNode expected) {
        assertThat(actual).isCloseTo(expected.asDouble(), within(1e-8));
    }
}
