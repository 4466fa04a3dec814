package dev.cellwar.gallery.tactics;

import static dev.cellwar.gallery.tactics.Battles.allies;
import static dev.cellwar.gallery.tactics.Battles.log;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class WallTest {
    @Test
    void aShotCannotCrossTheInsideOfItsCell() {
        assertThat(isShot(0, 0, 4, 0, 2, 0)).isFalse();
        assertThat(isShot(0, 0, 4, 4, 2, 2)).isFalse();
        assertThat(isShot(0, 0, 2, 1, 1, 0)).isFalse();
        assertThat(isShot(0, 0, 2, 1, 1, 1)).isFalse();
    }

    @Test
    void aShotMayTouchItsCornerOrStopShortOfIt() {
        assertThat(isShot(0, 0, 4, 4, 2, 1)).isTrue();
        assertThat(isShot(0, 0, 3, 1, 2, 0)).isTrue();
        assertThat(isShot(0, 0, 3, 0, 4, 0)).isTrue();
    }

    @Test
    void theLineIsExactOnTheLargestMap() {
        long far = 4_294_967_294L;

        assertThat(isShot(0, 0, far, far, far - 1, far - 1)).isFalse();
        assertThat(isShot(0, 0, far, far, far - 1, far - 2)).isTrue();
    }

    @Test
    void itCanItselfBeShotAndThenTheWayIsClear() {
        assertThat(log(2, "mage 1 0 0 9 1 9 0 0", "wall 2 2 0 1", "drummer 3 4 0 9"))
                .isEqualTo("""
                [1] ATTACKED 1 2 1 0
                [1] DIED 2
                [2] ATTACKED 1 3 1 8
                """);
    }

    @Test
    void aTowerShootsFromItsNearestCellAndASpellPasses() {
        assertThat(log(1, "tower 1 0 0 1 1 9", "wall 2 3 1 9", "drummer 3 5 1 9", allies(1, 2)))
                .isEmpty();
        assertThat(log(1, "stunner 1 0 0 9 9", "wall 2 2 0 9", "drummer 3 4 0 9", allies(1, 2)))
                .contains("stun");
    }

    private static boolean isShot(long fromX, long fromY, long toX, long toY, long wallX, long wallY) {
        return !log(
                        1,
                        "CREATE_MAP 4294967295 4294967295",
                        "mage 1 " + fromX + " " + fromY + " 9 1 4294967295 0 0",
                        "drummer 2 " + toX + " " + toY + " 9",
                        "wall 3 " + wallX + " " + wallY + " 9",
                        allies(1, 3))
                .isEmpty();
    }
}
