package dev.cellwar.rules.durak;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Registry;
import dev.cellwar.core.json.Options;
import dev.cellwar.rules.durak.cards.Cards;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DurakOptionsTest {
    @Test
    void hostsFindTheRulesWithTheirDefaults() {
        assertThat(Options.of(Registry.ruleSets().get("durak")))
                .hasToString("{\"throw_in_after_take\":true,\"first_bout_limit\":6,\"series\":false,\"deals\":10,"
                        + "\"winner_leads\":false,\"deck\":[],\"position\":null}");
    }

    @Test
    void aDeckCanBeTyped() {
        var rules = Options.withTyped(
                new Durak(), Map.of("deck", Cards.names(Card.all()).toLowerCase(Locale.ROOT)));

        assertThat(((Durak) rules).options().deck()).isEqualTo(Card.all());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            first_bout_limit | 0                          | first_bout_limit must be from 1 to 6, not 0
            first_bout_limit | 7                          | first_bout_limit must be from 1 to 6, not 7
            deals            | 1001                       | deals must be from 1 to 1000, not 1001
            deals            | 3                          | deals needs series=true
            winner_leads     | true                       | winner_leads needs series=true
            deck             | 6C,6c                      | deck: 6C is given twice
            deck             | 6C 6D                      | deck needs all 36 cards, but lacks 6H 6S 7C
            deck             | 6C 1S                      | deck: item 2: '1S' is not a card
            position         | [["7C"],["7C"],[],"6H",1]  | position: 7C is given twice
            position         | [["7C"],[],[],"6H",1]      | position: each hand needs at least one card
            position         | [["7C"],["8C"],[],"6H",3]  | position: the attacker is player 1 or 2, not 3
            position         | [["7C"],["8C"],["9C"],"6H",1] | position: the trump is the last card of the deck, 9C
            """)
    void badValuesAreNamed(String key, String value, String message) {
        assertThatThrownBy(() -> Options.withTyped(new Durak(), Map.of(key, value)))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(message);
    }

    @Test
    void aDeckAndAPositionDoNotGoTogether() {
        DurakOptions withDeck = DurakOptions.DEFAULT.withDeck(Card.all());

        assertThatThrownBy(() -> withDeck.withPosition(Position.endgame("7C", "8C", "6H")))
                .hasMessage("give a deck or a position, not both");
    }
}
