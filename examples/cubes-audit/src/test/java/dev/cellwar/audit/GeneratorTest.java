package dev.cellwar.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.rules.cubes.Dice;
import java.math.BigInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The figures for the Mersenne Twister are what Python's {@code random} module gives. */
class GeneratorTest {
    @ParameterizedTest
    @CsvSource({"42,61163 2226 1", "0,44135 4434 3", "-1180591620717411303429,44463 3315 5"})
    void twisterDiceFallAsPythonsDo(BigInteger seed, String rolls) {
        Mt19937Dice dice = new Mt19937Dice(seed);

        for (String roll : rolls.split(" ", -1)) {
            assertThat(dice.draw(0, (int) Math.pow(6, roll.length())))
                    .isEqualTo(Dice.drawOf(roll.chars().map(face -> face - '0').toArray()));
        }
    }

    @Test
    void eachGameGetsTheMastersNextNumberOf32Bits() {
        Generator.GameSeeds seeds = Generator.MT19937.seeds(BigInteger.valueOf(7));

        assertThat(Stream.of(1, 2, 3).map(game -> seeds.next(1, game)))
                .containsExactly(647892279L, 2795742288L, 2301595691L);
    }

    @Test
    void twisterDiceServeNoOtherDraws() {
        assertThatThrownBy(() -> new Mt19937Dice(BigInteger.ONE).draw(0, 12)).hasMessageContaining("power of six");
    }

    @Test
    void defaultDiceTellSeedsOfAnySizeAndSignApart() {
        assertThat(Stream.of("0", "1", "-1", "4294967297", "18446744073709551617")
                        .map(seed ->
                                Generator.DEFAULT.seeds(new BigInteger(seed)).next(1, 1)))
                .doesNotHaveDuplicates();
    }
}
