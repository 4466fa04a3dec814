package dev.cellwar.core.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Race;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonTest {
    @Test
    void aMoveHasAWireShapeAndAStoredShape() {
        assertThat(Json.tagged(new Race.Roll(2))).hasToString("{\"type\":\"roll\",\"dice_count\":2}");
        assertThat(Json.tagged(new Race.PassTurn())).hasToString("{\"type\":\"pass_turn\"}");
        assertThat(StoredMoves.write(new Race.Roll(2))).hasToString("{\"Roll\":{\"dice_count\":2}}");
        assertThat(StoredMoves.write(new Race.PassTurn())).hasToString("\"PassTurn\"");
        assertThat(StoredMoves.read(Json.parse("{\"Roll\":[2]}"), Race.Move.class))
                .isEqualTo(new Race.Roll(2));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"type":"jump"}                         | 'jump' is not one of roll, pass_turn, fumble
            {"type":"roll"}                         | dice_count: expected a whole number of 32 bits, but it is missing
            {"type":"roll","dice_count":1.5}        | but found '1.5'
            {"type":"roll","dice_count":4294967297} | but found '4294967297'
            {"type":"roll","dice":1}                | unknown key 'dice'; choose from dice_count
            [1]                                     | expected an object whose "type" is one of
            {"type":"roll"} x                       | not valid JSON at line 1
            """)
    void aBadMoveNamesItsFault(String text, String message) {
        assertThatThrownBy(() -> Json.readTagged(Json.parse(text), Race.Move.class))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void deepNestingIsRefused() {
        assertThatThrownBy(() -> Json.parse("[".repeat(100_000))).hasMessageContaining("nested more than 32 deep");
    }

    @Test
    void optionsAreSetAsPeopleTypeThem() {
        var rules = Options.withTyped(new Race(), Map.of("Player-Count", " 3", "extras", "4, 3 2", "loud", "Yes"));

        assertThat(rules).isEqualTo(new Race(new Race.Settings(30, 3, List.of(4, 3, 2), true)));
        assertThat(Options.describe(rules).get(0).help()).isEqualTo("The total to reach");
        assertThatThrownBy(() -> Options.withTyped(rules, Map.of("gaol", "1")))
                .hasMessage("unknown key 'gaol'; choose from goal, player_count, extras, loud");
        assertThatThrownBy(() -> Options.withTyped(rules, Map.of("extras", "1,x")))
                .hasMessageStartingWith("extras: item 2: expected");
    }

    @Test
    void nothingIsLostOnTheWayToJson() {
        record Cell(int x, int y) {}

        assertThat(Json.tree(Map.of(new Cell(0, 1), "a", new Cell(1, 0), "b"))).hasSize(2);
        assertThat(Json.tree(List.of(new BigDecimal("2.75"), new BigDecimal("0.10"), BigInteger.TWO.pow(64), 'a')))
                .hasToString("[2.75,0.10,18446744073709551616,\"a\"]");
        assertThatThrownBy(() -> Json.tree(Map.of(1, "a", "1", "b"))).hasMessageContaining("two keys");
    }
}
