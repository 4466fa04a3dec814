package dev.cellwar.rules.cubes;

import static dev.cellwar.rules.cubes.Games.dice;
import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.PluginException;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StrategiesTest {
    private static final Strategies STRATEGIES = Strategies.load();

    @ParameterizedTest
    @CsvSource({
        "' GREEDY ',greedy", "жадный,greedy", "ПРОЗОРЛИВЫЙ,cautious", "hope,hopness", "HopnessStrategy,hopness",
        "адаптивный,adaptive", "BarrelAware,barrel", "бочкарь,barrel", "barrelawarestrategy,barrel",
                "Оптимальный,optimal"
    })
    void aStrategyIsFoundByAnyOfItsNames(String typed, String name) {
        assertThat(STRATEGIES.get(typed).name()).isEqualTo(name);
    }

    @Test
    void anUnknownNameGetsTheValidOnes() {
        assertThatThrownBy(() -> STRATEGIES.get("timid"))
                .isInstanceOf(BadInputException.class)
                .hasMessage(
                        "unknown strategy 'timid'; choose from adaptive, barrel, cautious, greedy, hopness, optimal");
    }

    @Test
    void twoPluginsCannotClaimOneName() {
        assertThatThrownBy(() -> Strategies.of(List.of(new HopnessStrategy(), new Stubborn("hope"))))
                .isInstanceOf(PluginException.class)
                .hasMessageContainingAll("hope", "HopnessStrategy", "Stubborn");
    }

    /** The Python tool ranks every legal hold; the strategies here state only what those rankings come to. */
    @Test
    void holdsAreThoseOfThePythonToolsRankings() {
        double[] bonus = {0, 8.25, 13.25, 16.5, 19};
        Comparator<Dice> value = comparingInt(Dice::points);
        Comparator<Dice> size = comparingInt(Dice::size);
        for (Dice roll :
                Games.everyRoll().stream().filter(roll -> !roll.isBust()).toList()) {
            Comparator<Dice> promise =
                    comparingDouble(hold -> hold.points() + bonus[Math.max(1, roll.size() - hold.size())]);
            assertHolds("greedy", roll, 0, value.thenComparing(size));
            assertHolds("cautious", roll, 0, promise.thenComparing(size));
            assertHolds("hopness", roll, 0, size.thenComparing(value).thenComparing(promise));
            assertHolds(
                    "adaptive", roll, 0, promise.thenComparing(size.reversed()).thenComparing(value));
            assertHolds("barrel", roll, 895, promise.thenComparing(value));
            for (int total = 900; total < 1000; total += 5) {
                int needed = 1000 - total;
                assertHolds(
                        "barrel",
                        roll,
                        total,
                        comparingInt(hold -> hold.points() >= needed ? 5000 - hold.points() : hold.points()));
            }
        }
    }

    private static void assertHolds(String name, Dice roll, int total, Comparator<Dice> ranking) {
        assertThat(STRATEGIES.get(name).hold(roll, new Turn(total, 0, roll.size(), 3), 50))
                .as("%s from %s at %d", name, roll, total)
                .isEqualTo(Collections.max(roll.holds(), ranking));
    }

    @ParameterizedTest
    @CsvSource({
        "adaptive,0,125,1",
        "adaptive,0,22235,222",
        "adaptive,0,5552,555",
        "barrel,990,155,55",
        "barrel,970,11333,333"
    })
    void twoStrategiesSometimesHoldLess(String name, int total, String roll, String hold) {
        assertThat(STRATEGIES.get(name).hold(dice(roll), new Turn(total, 0, roll.length(), 3), 50))
                .isEqualTo(dice(hold));
    }

    @ParameterizedTest(name = "{0}:{1} at {2} with {3} dice and {4} rolls banks from {5}")
    @CsvSource({
        "greedy,500,0,5,3,5",
        "cautious,50,0,3,2,50",
        "cautious,50,0,2,2,25",
        "cautious,55,0,2,2,30",
        "cautious,50,0,3,1,5",
        "cautious,10,0,2,2,10",
        "hopness,70,0,3,2,100",
        "hopness,70,0,3,1,70",
        "adaptive,60,0,3,2,60",
        "adaptive,60,0,4,2,75",
        "adaptive,60,0,2,2,35",
        "adaptive,60,0,3,1,45",
        "adaptive,0,0,3,2,10",
        "adaptive,100,0,2,2,60",
        "barrel,55,0,3,2,55",
        "barrel,55,0,2,2,35",
        "barrel,55,880,5,3,20",
        "barrel,100,845,5,3,100",
        "barrel,100,0,2,2,60",
        "greedy,1,950,5,3,50",
        "cautious,500,950,5,3,50",
        "hopness,500,950,5,3,50",
        "adaptive,500,950,5,3,50",
        "barrel,500,950,5,3,50"
    })
    void aStrategyBanksFromSoManyPoints(String name, int threshold, int total, int dice, int rollsLeft, int least) {
        for (int points = 5; points <= 200; points += 5) {
            Turn turn = new Turn(total, points, dice, rollsLeft);
            assertThat(turn.mayBank() && STRATEGIES.get(name).banks(turn, threshold))
                    .isEqualTo(points >= least);
        }
    }
}
