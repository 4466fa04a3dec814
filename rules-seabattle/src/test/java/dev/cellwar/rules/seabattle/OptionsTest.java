package dev.cellwar.rules.seabattle;

import static dev.cellwar.rules.seabattle.Boards.SMALL;
import static dev.cellwar.rules.seabattle.Boards.afterShots;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Registry;
import dev.cellwar.core.Seat;
import dev.cellwar.core.json.Options;
import dev.cellwar.core.replay.Replay;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionsTest {
    @Test
    void aHostFindsTheRulesAndSetsOptionsByKey() {
        var rules = Options.withTyped(
                Registry.ruleSets().get("seabattle"), Map.of("width", "8", "fleet", "2,5,3", "ships_may_touch", "yes"));
        assertThat(Options.of(rules))
                .hasToString("{\"width\":8,\"height\":10,\"fleet\":[5,3,2],\"ships_may_touch\":true,"
                        + "\"hit_shoots_again\":true,\"position\":null}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            width  | 4    | width must be from 5 to 26, not 4
            height | 27   | height must be from 5 to 26, not 27
            fleet  | none | fleet: the number of ships must be from 1 to 676, not 0
            fleet  | 3,0  | fleet: a ship's length must be from 1 to 26, not 0
            fleet  | 11   | fleet: there is no way to fit a ship of 11 cells on the 10x10 board
            """)
    void aBadValueIsNamed(String key, String value, String message) {
        assertThatThrownBy(() -> Options.withTyped(new SeaBattle(), Map.of(key, value)))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(message);
    }

    @Test
    void aMatchFromAPositionReplays() {
        var match = afterShots(SMALL, "A1-C1 A3-B3 E5", "A1 B1 C1 A3 B3 D4");
        assertThat(match.observe(Seat.FIRST).view().enemy().afloat()).containsExactly(1);
        Boards.shoot(match, "E5");
        byte[] saved = Replay.of(match).toBytes(Replay.Format.JSON);
        assertThat(Replay.read(saved, new SeaBattle()).outcome()).isPresent().isEqualTo(match.outcome());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            A1-C1 A2-B2 E5 | A1                | position: first: the ships at A1-C1 and A2-B2 touch
            A1-C1 A3-B3 E5 | A1 A1             | position: second: A1 has already been shot
            A1-C1 A3-B3 E5 | F1                | position: second: F1 is off the 5x5 board
            A1-C1 A3-B3 E5 | A1 B1 C1 A3 B3 E5 | position: second: every ship is already sunk
            """)
    void aBadPositionIsRefused(String fleet, String shots, String message) {
        assertThatThrownBy(() -> afterShots(SMALL, fleet, shots))
                .isInstanceOf(BadInputException.class)
                .hasMessage(message);
    }

    @Test
    void onlyTwoPlayersCanBeOnTurn() {
        assertThatThrownBy(() -> Position.of(Boards.ships("A1"), Boards.ships("A1"), Seat.THIRD))
                .hasMessage("turn must be 1 or 2, not 3");
    }
}
