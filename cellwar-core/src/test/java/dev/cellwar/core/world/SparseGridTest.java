package dev.cellwar.core.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Chance;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SparseGridTest {
    @Test
    void itHoldsWhatAMapWouldAndItsCopiesAreApart() {
        Chance random = Chance.seeded(1);
        Grid grid = new SparseGrid();
        Map<List<Long>, Integer> expected = new HashMap<>();
        for (int change = 0; change < 20_000; change++) {
            long x = random.below(8) * 0x2000_0000L + random.below(3);
            long y = 0xFFFF_FFFFL - random.below(1 + change / 500);
            assertThat(grid.at(x, y)).isEqualTo(expected.getOrDefault(List.of(x, y), 0));
            int id = random.below(2) * change;
            grid.put(x, y, id);
            expected.put(List.of(x, y), id);
            if (change % 1000 == 0) {
                Grid original = grid;
                grid = original.copy();
                original.put(x, y, -1);
            }
        }
    }
}
