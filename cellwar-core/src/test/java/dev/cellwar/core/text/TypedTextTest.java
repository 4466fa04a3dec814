package dev.cellwar.core.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.PlayingCard;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TypedTextTest {
    private static final List<String> LABELS =
            List.of("bid 2 6", "bid 6 2", "put QS", "step -1", "step 1", "end turn", "call", "calm", "mark a");

    @Test
    void oddCharactersBecomePlain() {
        assertThat(TypedText.plain("\uFEFF Ｂ\u00A0⁷ —\t𝐀① ВСЁ ♠\uFE0F")).isEqualTo("b 7 - a1 все ♠");
        assertThat(TypedText.plain("бepу tаke и\u0306")).isEqualTo("беру take й");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ИФТЛ    | bank
            15 ,fyr | 15 банк
            1б1     | 1,1
            6x      | 6x
            е       | е
            а1      | а1
            """)
    void theOtherLayoutIsTriedOnlyWhereItIsLikely(String typed, String retyped) {
        assertThat(TypedText.inOtherLayout(typed)).isEqualTo(retyped);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            qs,10h; ♦2             | QS 10H 2D
            6s7s                   | 6S 7S
            SQ                     | QS
            ace of spades and K♣   | AS KC
            пиковая дама и туз бубей | QS AD
            вальтом крестей        | JC
            6-ка червей            | 6H
            дп кк тт вб            | QS KC AC JD
            АС Kн                  | AC KH
            корольвиней            | KS
            """)
    void cardsAreNamedInEitherLanguageAndOrder(String typed, String cards) {
        assertThat(TypedText.cards(typed)).isEqualTo(PlayingCard.listOf(cards));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "дама", "6 7 пик", "QS?", "15S", "T пик", "так", "QS please"})
    void aLineWithAnythingElseNamesNoCards(String typed) {
        assertThat(TypedText.cards(typed)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2)       | bid 6 2
            BID 2,6  | bid 2 6
            6-2      | bid 6 2
            2 6 bid  | bid 2 6
            bi 2 6   | bid 2 6
            дама пик | put QS
            put ♠Q   | put QS
            step -1  | step -1
            step1    | step 1
            endturn  | end turn
            A!       | mark a
            """)
    void aLabelIsPickedInManyWays(String typed, String label) {
        assertThat(LABELS.get(TypedText.pick(typed, LABELS))).isEqualTo(label);
    }

    @ParameterizedTest
    @CsvSource({"cal,call or calm", "10,from 1 to 9", "а,Latin letters", "bid,from 1 to 9", "c,from 1 to 9"})
    void anUnclearAnswerPicksNothing(String typed, String advice) {
        assertThatThrownBy(() -> TypedText.pick(typed, LABELS)).hasMessageContaining(advice);
    }
}
