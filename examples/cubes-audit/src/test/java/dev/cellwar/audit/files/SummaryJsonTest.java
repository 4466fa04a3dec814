package dev.cellwar.audit.files;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SummaryJsonTest {
    @ParameterizedTest
    @CsvSource({"3,20,0.1", "5,20,0.2", "7,20,0.3", "9,20,0.5", "15,20,0.8"})
    void meansRoundHalfEvenOnTheBinaryValue(int sum, int count, double mean) {
        assertThat(SummaryJson.mean(sum, count)).isEqualTo(mean);
    }
}
