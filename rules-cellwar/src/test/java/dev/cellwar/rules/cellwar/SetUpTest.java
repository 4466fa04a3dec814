package dev.cellwar.rules.cellwar;

import static dev.cellwar.rules.cellwar.CellWarOptions.DEFAULT;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Match;
import dev.cellwar.core.json.Options;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SetUpTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            10 | 10 | 2 | 1,1 8,8
            4  | 7  | 2 | 1,1 2,5
            10 | 10 | 3 | 1,1 8,3 4,8
            10 | 10 | 4 | 1,1 8,1 8,8 1,8
            10 | 10 | 8 | 1,1 5,1 8,1 8,5 8,8 4,8 1,8 1,4
            12 | 6  | 5 | 1,1 6,1 10,1 9,4 4,4
            """)
    void playersStartRoundTheRing(int width, int height, int players, String cells) {
        var units = Match.start(new CellWar(DEFAULT.withSize(width, height).withPlayers(players)), 0)
                .reveal()
                .otherUnits();

        assertThat(units.stream().map(unit -> unit.position().toString()).collect(joining(" ")))
                .isEqualTo(cells);
        assertThat(units).allMatch(unit -> unit.id() == unit.owner().number());
    }

    @Test
    void aSetUpWhereTwoPlayersCoincideIsRefused() {
        assertThatThrownBy(() -> new CellWar(DEFAULT.withSize(4, 4).withPlayers(5)))
                .hasMessage("players 2 and 3 would both start at (2,1) on the 4x4 map");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            width        | 3                    | width must be from 4 to 256, not 3
            height       | 257                  | height must be from 4 to 256, not 257
            player_count | 9                    | player_count must be from 2 to 8, not 9
            max_rounds   | 0                    | max_rounds must be from 1
            units        | 1:tank@0,0           | unknown unit 'tank'; choose from factory, fortification, infantry
            units        | 3:infantry@0,0       | belongs to none of the 2 players
            units        | 1:infantry@10,0      | outside the 10x10 map
            units        | 1:fortification4@0,0 | past the 3 levels
            units        | infantry             | 'infantry' is not a unit such as
            """)
    void aBadOptionIsNamed(String key, String value, String message) {
        assertThatThrownBy(() -> Options.withTyped(new CellWar(), Map.of(key, value)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }
}
