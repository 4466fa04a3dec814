package dev.cellwar.gallery.tactics;

import static dev.cellwar.gallery.tactics.Battles.allies;
import static dev.cellwar.gallery.tactics.Battles.log;
import static dev.cellwar.gallery.tactics.Battles.play;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Outcome;
import org.junit.jupiter.api.Test;

class VampireTest {
    @Test
    void twoOfEqualStrengthAreReportedAsEndless() {
        assertThat(play(50, "vampire 1 0 0 9 2", "vampire 2 1 0 9 2")
                        .outcome()
                        .orElseThrow()
                        .kind())
                .isEqualTo(Outcome.Kind.UNFINISHED);
    }

    @Test
    void itHealsByWhatItsVictimReallyLost() {
        assertThat(log(9, "swordsman 1 0 0 2 6", "vampire 2 1 0 10 5")).isEqualTo("""
                [1] ATTACKED 1 2 6 4
                [1] ATTACKED 2 1 5 0
                [1] DIED 1
                [1] HEALED 2 2 6
                """);
    }

    @Test
    void itHealsNoFurtherThanItsStartingHp() {
        assertThat(log(1, "swordsman 1 0 0 9 1", "vampire 2 1 0 10 5")).contains("HEALED 2 1 10");
    }

    @Test
    void whatAShieldSoaksUpIsNotLost() {
        assertThat(log(1, "warden 3 0 2 9 2 4", "swordsman 1 0 0 9 6", "vampire 2 1 0 10 5", allies(1, 3)))
                .contains("HEALED 2 1 5");
    }

    @Test
    void thornsThatReactFirstCanKillItBeforeItHeals() {
        assertThat(log(9, "thorns 1 0 0 9 3", "vampire 2 1 0 3 5")).isEqualTo("""
                [1] ATTACKED 2 1 5 4
                [1] ATTACKED 1 2 3 0
                [1] DIED 2
                """);
    }
}
