package dev.cellwar.rules.seabattle;

import static dev.cellwar.rules.seabattle.Boards.ships;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.ChanceSource;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.Seat;
import dev.cellwar.core.replay.Replay;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;

/** These files pin the stored names, what the seed of an automatic fleet gives, and how a grid is split. */
class RecordedMatchTest {
    private static Replay<SeaBattleMove, SeaBattleView> open(String name) throws IOException {
        try (InputStream file = RecordedMatchTest.class.getResourceAsStream("/" + name)) {
            return Replay.read(file.readAllBytes(), new SeaBattle());
        }
    }

    @Test
    void aMatchOnTheUsualBoardStillOpens() throws IOException {
        var replay = open("seabattle.cwreplay");
        assertThat(replay.outcome()).contains(Outcome.win(Seat.FIRST, "sank every ship"));
        assertThat(replay.eventCount()).isEqualTo(130);
        assertThat(replay.resume(ChanceSource.scripted()).reveal().enemy().ships())
                .isEqualTo(ships("C5-C8 I5-I7 C10-E10 B3-C3 H3-I3 G9-G10 A1 D1 F5 G7"));
    }

    @Test
    void aMatchOnACrowdedBoardStillOpens() throws IOException {
        var replay = open("crowded.cwreplay");
        SeaBattleView end = replay.resume(ChanceSource.scripted()).reveal();
        assertThat(replay.outcome()).contains(Outcome.win(Seat.SECOND, "sank every ship"));
        assertThat(end.own().ships()).isEqualTo(ships("A1-A5 B1-B4 B5-E5 C1-E1 C2-E2 D3-D4 E3-E4 C4"));
        assertThat(end.enemy().ships()).isEqualTo(ships("E1-E5 D1-D4 C2-C5 A2-A4 B2-B4 A1-B1 A5-B5 C1"));
    }
}
