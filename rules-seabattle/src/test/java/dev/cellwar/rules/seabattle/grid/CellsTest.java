package dev.cellwar.rules.seabattle.grid;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Chance;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CellsTest {
    @ParameterizedTest
    @ValueSource(ints = {25, 64, 65, 100, 128, 130, 256, 676})
    void agreesWithAListWhileCellsAreTakenOut(int area) {
        Chance random = Chance.seeded(area);
        List<Integer> expected =
                new ArrayList<>(IntStream.range(0, area).boxed().toList());
        Cells cells = Cells.all(area);
        while (!expected.isEmpty()) {
            assertThat(IntStream.range(0, cells.size()).mapToObj(cells::get).toList())
                    .isEqualTo(expected);
            assertThat(IntStream.range(0, area).filter(cells::contains).boxed().toList())
                    .isEqualTo(expected);
            assertThat(cells.intersects(Cells.all(area))).isTrue();
            cells = cells.without(expected.remove(random.below(expected.size())));
        }
        assertThat(cells.intersects(Cells.all(area))).isFalse();
    }
}
