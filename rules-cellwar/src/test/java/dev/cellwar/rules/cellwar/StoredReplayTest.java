package dev.cellwar.rules.cellwar;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Departure;
import dev.cellwar.core.Entry;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.Seat;
import dev.cellwar.core.replay.Replay;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The file was written by a release, and must open in every later one. */
class StoredReplayTest {
    @Test
    void aMatchWithOptionsARollbackAndADepartureOpensWhole() throws IOException {
        var replay = Replay.load(Path.of("src/test/resources/cellwar.cwreplay"), new CellWar());

        assertThat(replay.eventCount()).isEqualTo(233);
        assertThat(replay.log())
                .hasAtLeastOneElementOfType(Entry.RolledBack.class)
                .contains(new Entry.Left<>(Seat.THIRD, Departure.TIMEOUT, true, List.of()));
        assertThat(replay.outcome().flatMap(Outcome::winner)).contains(Seat.SECOND);
        assertThat(replay.resume(ChanceSource.scripted()).reveal().otherUnits()).hasSize(20);
    }
}
