package dev.cellwar.rules.durak;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.replay.Replay;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;

/** The recording pins the stored names, and how draws become a shuffle. */
class RecordedMatchTest {
    @Test
    void aRecordedSeriesPlaysToItsEnd() throws IOException {
        try (InputStream file = getClass().getResourceAsStream("/durak.cwreplay")) {
            var match = Replay.read(file.readAllBytes(), new Durak()).resume(ChanceSource.scripted());

            assertThat(((Durak) match.rules()).options())
                    .isEqualTo(DurakOptions.DEFAULT.withSeries(2).withWinnerLeads(true));
            assertThat(match.outcome().orElseThrow()).hasToString("player 1 wins: won the series 2 to 0");
        }
    }
}
