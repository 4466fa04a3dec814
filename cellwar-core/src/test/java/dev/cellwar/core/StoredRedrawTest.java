package dev.cellwar.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.replay.Replay;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Opens a replay of version 0.2.0 in which a rollback made a departure draw again. It must never be made again. */
class StoredRedrawTest {
    @Test
    void theDepartureHasItsNewDraws() throws IOException {
        var match = Replay.load(Path.of("src/test/resources/redraw.json"), new Relay(true))
                .resume(ChanceSource.scripted());

        assertThat(match.reveal().drawn()).containsExactly(749748, 202059, 595769, 455770);
        assertThat(match.departed()).isEqualTo(Seats.of(Seat.SECOND).with(Seat.of(3)));
    }
}
