package dev.cellwar.gallery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.replay.Replay;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Opens replays of version 0.2.0, with scores, plug-in units, teams and commands. They must never be made again. */
class StoredReplaysTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tictactoe |   9 | player 1 wins: three in a row          | [1.0, 0.0]               |  0
            connect4  |  12 | player 2 wins: four in a row           | [0.0, 1.0]               |  0
            kuhn      |   2 | player 1 wins: took the pot            | [1.0, -1.0]              |  0
            leduc     |   5 | player 1 wins: at the showdown         | [7.0, -7.0]              |  0
            liarsdice |   3 | player 1 wins: the dice were shown     | [1.0, -1.0]              |  0
            goofspiel |  26 | player 2 wins: all prizes are gone     | [-1.0, 1.0]              |  0
            hearts    |  63 | player 2 wins: the fewest points       | [-4.0, 0.0, -9.0, -13.0] |  0
            hanabi    |  23 | finished: the third mistake            | [0.0, 0.0]               |  0
            cellwar   | 158 | unfinished: the limit of 12 rounds     | [0.5, 0.5]               | 10
            tactics   |  25 | finished: 9 units left after round 25  | []                       |  9
            """)
    void itPlaysToTheSameEnd(String game, int events, String outcome, String scores, int units) throws IOException {
        var replay = Replay.load(Path.of("src/test/resources/stored-0.2.0", game + ".cwreplay"));
        var match = replay.resume(ChanceSource.scripted());

        assertThat(replay.eventCount()).isEqualTo(events);
        assertThat(match.outcome().orElseThrow()).hasToString(outcome);
        assertThat(match.scores().orElseThrow().list()).hasToString(scores);
        assertThat(match.entityCount()).isEqualTo(units);
    }
}
