package dev.cellwar.gallery.tactics;

import static dev.cellwar.gallery.tactics.Battles.allies;
import static dev.cellwar.gallery.tactics.Battles.log;
import static dev.cellwar.gallery.tactics.Battles.play;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.text.Ink;
import dev.cellwar.rules.tactics.BattleView;
import dev.cellwar.rules.tactics.BattleView.ModifiedValue;
import dev.cellwar.rules.tactics.Tactics;
import org.junit.jupiter.api.Test;

class BannerTest {
    @Test
    void alliesBesideItHaveMoreStrengthAndBannersAddUp() {
        assertThat(log(
                        1,
                        "swordsman 1 5 5 9 1",
                        "wall 2 6 5 99",
                        "banner 3 4 5 9 2",
                        "banner 4 4 4 9 4",
                        "banner 5 3 5 9 8",
                        allies(1, 3, 4, 5)))
                .isEqualTo("[1] ATTACKED 1 2 7 92\n");
    }

    @Test
    void enemiesGainNothing() {
        assertThat(log(1, "swordsman 1 5 5 9 1", "banner 2 4 5 9 2")).isEqualTo("[1] ATTACKED 1 2 1 8\n");
    }

    @Test
    void theBonusEndsWithTheBanner() {
        assertThat(log(
                        2,
                        "swordsman 1 5 5 9 1",
                        "wall 2 6 5 99",
                        "banner 3 4 5 1 2",
                        "swordsman 4 3 5 9 1",
                        allies(1, 3)))
                .contains("[1] ATTACKED 1 2 3 96", "[2] ATTACKED 1 2 1 95");
    }

    @Test
    void theBonusComesBeforeAHexAndShowsInTheView() {
        BattleView view = play(1, "hexer 2 8 5 9 3", "swordsman 1 5 5 9 3", "banner 3 4 5 9 2", allies(1, 3))
                .reveal();

        assertThat(view.unit(1).orElseThrow().modified()).containsExactly(new ModifiedValue("strength", 3, 2));
        assertThat(new Tactics().render(view, Ink.PLAIN)).contains("at (5, 5), team 1, strength 2 (base 3), hex\n");
    }
}
