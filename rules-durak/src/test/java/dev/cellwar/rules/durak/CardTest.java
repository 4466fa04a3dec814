package dev.cellwar.rules.durak;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.BadInputException;
import dev.cellwar.rules.durak.cards.Cards;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CardTest {
    @Test
    void everyCardReadsBackFromItsName() {
        assertThat(Card.all()).hasSize(36).doesNotHaveDuplicates().isSorted().allSatisfy(card -> {
            assertThat(Card.parse(card.toString())).isSameAs(card);
            assertThat(Card.of(card.rank(), card.suit())).isSameAs(card);
        });
    }

    @Test
    void lowerCaseAndFaceLettersAreRead() {
        assertThat(Cards.names(Card.parseAll(" 10s, jc Qd,kh  AS "))).isEqualTo("10S 11C 12D 13H 14S");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "9", "H", "1S", "5C", "15C", "09H", "9X", "H9", "9HH"})
    void anythingElseIsRefused(String text) {
        assertThatThrownBy(() -> Card.parse(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("is not a card");
    }

    @Test
    void aCardBeatsLowerOnesOfItsSuitAndATrumpBeatsOtherSuits() {
        for (Suit trump : Suit.values()) {
            for (Card card : Card.all()) {
                assertThat(Card.all().stream().filter(attack -> card.beats(attack, trump)))
                        .containsExactlyElementsOf(Card.all().stream()
                                .filter(attack -> attack.suit() == card.suit()
                                        ? attack.rank() < card.rank()
                                        : card.suit() == trump)
                                .toList());
            }
        }
    }
}
