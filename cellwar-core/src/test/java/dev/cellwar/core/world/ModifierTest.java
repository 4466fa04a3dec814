package dev.cellwar.core.world;

import static dev.cellwar.core.world.Modifier.percent;
import static dev.cellwar.core.world.Modifier.plus;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Chance;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ModifierTest {
    private static final Attribute MIGHT = new Attribute("might");

    @Test
    void additionsComeBeforePercentagesAndRoundingHappensOnce() {
        assertThat(might(5, percent(MIGHT, 50), plus(MIGHT, 2))).isEqualTo(3);
        assertThat(might(7, percent(MIGHT, 50), percent(MIGHT, 200))).isEqualTo(7);
    }

    @Test
    void aValueIsNeverBelowZeroAndNeverWraps() {
        assertThat(might(2, plus(MIGHT, -5))).isZero();
        assertThat(might(2, plus(MIGHT, -5), plus(MIGHT, 4))).isEqualTo(1);
        assertThat(might(2, plus(MIGHT, Long.MAX_VALUE), percent(MIGHT, 900))).isEqualTo(Long.MAX_VALUE);
    }

    @Test
    void onlyTheStrongestOfAGroupCountsInAnyOrder() {
        List<Modifier> modifiers = new ArrayList<>(List.of(
                plus(MIGHT, 3).unstacked("song"),
                plus(MIGHT, -3).unstacked("song"),
                plus(MIGHT, 1).unstacked("song"),
                percent(MIGHT, 50).unstacked("curse"),
                percent(MIGHT, 80).unstacked("curse"),
                plus(MIGHT, 1),
                plus(MIGHT, 1),
                plus(new Attribute("other"), 99)));

        for (int seed = 0; seed < 20; seed++) {
            Chance.seeded(seed).shuffle(modifiers);
            assertThat(Modifier.apply(MIGHT, 10, modifiers)).isEqualTo(7);
        }
    }

    private static long might(long base, Modifier... modifiers) {
        return Modifier.apply(MIGHT, base, List.of(modifiers));
    }
}
