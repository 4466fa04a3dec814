package dev.cellwar.core.json;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class JsonSizeTest {
    record Shelf(String label, Object counts, Map<String, List<Integer>> rows, Optional<Integer> spare) {}

    @Test
    void everyValueOfTheTreeCountsAndLongTextCountsMore() {
        Shelf shelf = new Shelf("x".repeat(32), new int[2], Map.of("top", List.of(1, 2)), Optional.empty());

        assertThat(Json.size(shelf, 100)).isEqualTo(12).isEqualTo(Json.size(Json.tree(shelf), 100));
    }

    @Test
    void countingStopsSoonAfterTheMost() {
        var endless = Collections.nCopies(Integer.MAX_VALUE, Collections.nCopies(Integer.MAX_VALUE, 0));

        assertThat(Json.size(endless, 100)).isBetween(101L, 110L);
    }
}
