package dev.cellwar.server.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.Match;
import dev.cellwar.core.Registry;
import dev.cellwar.core.replay.Replay;
import dev.cellwar.rules.durak.Durak;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class WorkLimitsTest {
    private final Deadline passed = new Deadline(Duration.ZERO);

    @Test
    void readingAReplayStopsAtTheDeadline() {
        byte[] file = Replay.of(Match.start(new Durak(), 1)).toBytes(Replay.Format.JSON);

        assertThatThrownBy(() -> Replay.read(file, passed.bind(Registry.ruleSets())))
                .hasMessageContaining("takes longer to play than the limit");
    }

    @Test
    void aBattleStopsAtTheDeadline() {
        byte[] scenario = "CREATE_MAP 9 9\nSPAWN_RAVEN 1 0 0 5 1\nMARCH 1 8 8".getBytes(UTF_8);

        assertThatThrownBy(() -> TacticsBattle.play(scenario, 0, passed))
                .hasMessageContaining("takes longer to play than the limit");
    }
}
