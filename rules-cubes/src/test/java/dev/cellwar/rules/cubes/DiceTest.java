package dev.cellwar.rules.cubes;

import static dev.cellwar.rules.cubes.Games.dice;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Match;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.rules.cubes.odds.Draws;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiceTest {
    @ParameterizedTest
    @CsvSource({
        "1,10",
        "5,5",
        "11,20",
        "55,10",
        "111,100",
        "222,20",
        "555,50",
        "666,60",
        "1111,110",
        "2222,120",
        "5555,150",
        "11111,1000",
        "33333,1000",
        "12345,15",
        "23456,5",
        "22333,30",
        "44415,55",
        "33,0",
        "22446,0"
    })
    void diceAreWorthTheSumOverTheirFaces(String faces, int points) {
        assertThat(dice(faces).points()).isEqualTo(points);
    }

    @ParameterizedTest
    @CsvSource({"122,true", "52233,true", "44466,true", "5,true", "33,false", "12,false", "44416,false"})
    void aStrikeScoresAndLeavesNoPlainFaceAlone(String faces, boolean isStrike) {
        assertThat(dice(faces).isStrike()).isEqualTo(isStrike);
    }

    @Test
    void everyHeldFaceMustScore() {
        assertThat(dice("66661").holds())
                .containsExactly(dice("666"), dice("6666"), dice("1"), dice("1666"), dice("16666"));
        assertThat(dice("66661").allows(dice("66"))).isFalse();
        assertThat(dice("66661").allows(dice("11"))).isFalse();
        assertThat(dice("66661").allows(Dice.NONE)).isFalse();
        assertThat(dice("2346").scoring()).isEqualTo(Dice.NONE);
    }

    @Test
    void theScoringDiceAreWorthMoreThanAnyOtherHold() {
        for (Dice roll : Games.everyRoll()) {
            assertThat(roll.scoring().points()).isEqualTo(roll.points());
            assertThat(roll.holds()).allMatch(hold -> hold.equals(roll.scoring()) || hold.points() < roll.points());
        }
    }

    @ParameterizedTest
    @CsvSource({"1,6,4,2", "2,36,16,4", "3,216,60,36", "4,1296,204,148", "5,7776,600,1036"})
    void theDrawsCoverEveryOutcomeOnce(int dice, int outcomes, int busts, int strikes) {
        List<Dice> rolls = IntStream.range(0, Draws.bound(dice))
                .mapToObj(draw -> Rolls.roll(dice, draw))
                .toList();

        assertThat(rolls).hasSize(outcomes);
        assertThat(rolls).filteredOn(Dice::isBust).hasSize(busts);
        assertThat(rolls).filteredOn(Dice::isStrike).hasSize(strikes);
        for (int draw = 0; draw < outcomes; draw++) {
            int[] faces = Rolls.facesInOrder(dice, draw).stream()
                    .mapToInt(face -> face)
                    .toArray();
            assertThat(Dice.drawOf(faces)).isEqualTo(draw);
            assertThat(Dice.of(faces)).isEqualTo(rolls.get(draw));
        }
    }

    @Test
    void eachDieOfAMatchIsEven() {
        long[][] seen = new long[5][6];
        for (int seed = 0; seed < 500; seed++) {
            var match = Match.start(Cubes.solitaire(), ChanceSource.seeded(seed), event -> {
                if (event.fact() instanceof CubesEvent.Rolled rolled) {
                    IntStream.range(0, rolled.dice().size())
                            .forEach(die -> seen[die][rolled.dice().get(die) - 1]++);
                }
            });
            Bots.playOut(match, List.of(new CautiousStrategy().bot(50)));
        }
        for (long[] faces : seen) {
            double even = Arrays.stream(faces).average().orElseThrow();
            double chiSquare = Arrays.stream(faces)
                    .mapToDouble(count -> Math.pow(count - even, 2) / even)
                    .sum();
            // Five degrees of freedom pass 20.5 once in a thousand.
            assertThat(chiSquare).isLessThan(20.5);
        }
    }

    @Test
    void impossibleDiceAreRefused() {
        assertThatThrownBy(() -> Dice.of(7))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("not 7");
        assertThatThrownBy(() -> dice("111111"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("only 5");
    }
}
