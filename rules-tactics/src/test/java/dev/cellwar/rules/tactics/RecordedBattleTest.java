package dev.cellwar.rules.tactics;

import static dev.cellwar.rules.tactics.Attributes.HP;
import static dev.cellwar.rules.tactics.Attributes.STRENGTH;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Match;
import dev.cellwar.core.replay.Replay;
import dev.cellwar.rules.tactics.BattleView.UnitView;
import dev.cellwar.rules.tactics.units.Raven;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RecordedBattleTest {
    /** The file pins the options' names, the order of draws and the order of targets. */
    @Test
    void aBattleRecordedByTheFirstReleaseStillPlays() throws IOException {
        try (InputStream file = getClass().getResourceAsStream("/tactics.cwreplay")) {
            Match<?, BattleView> battle =
                    Replay.read(file.readAllBytes(), new Tactics()).resume(ChanceSource.scripted());

            assertThat(battle.outcome().orElseThrow()).hasToString("finished: 2 units left after round 57");
            assertThat(battle.reveal().units()).extracting(UnitView::hp).containsExactly(20L, 7L);
        }
    }

    @Test
    void aScenarioTooLongToReadBackIsNotRecorded() {
        long far = 4_000_000_000L;
        ScenarioBuilder builder = Scenario.onMap(far, far).spawn(new Raven(), far, 0, 0, Map.of(HP, 1, STRENGTH, 1));
        for (int order = 0; order < 440_000; order++) {
            builder.march(far, far - 1, far - 1);
        }
        var replay = Replay.of(Match.start(new Tactics(builder.build()), 1));

        assertThatThrownBy(() -> replay.toBytes(Replay.Format.JSON))
                .hasMessage("the option scenario is too long for a replay, where the limit is 16 MiB");
    }
}
