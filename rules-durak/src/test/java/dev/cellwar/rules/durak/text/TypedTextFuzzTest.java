package dev.cellwar.rules.durak.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Match;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.core.json.Options;
import dev.cellwar.rules.durak.Card;
import dev.cellwar.rules.durak.Durak;
import dev.cellwar.rules.durak.DurakMove;
import dev.cellwar.rules.durak.Suit;
import dev.cellwar.rules.durak.cards.Cards;
import dev.cellwar.testkit.Mutator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TypedTextFuzzTest {
    private static final int ROUNDS = Integer.getInteger("fuzz.rounds", 3000);

    @Test
    void aTypedMoveIsRefusedOrReadsBackFromItsOwnText() {
        new Mutator(1).fuzzText(List.of("9H", "put 10s", "Q♦", "take", "end turn", "дама пик, 6ч"), ROUNDS, text -> {
            for (DurakMove move : TypedLine.read(text, Suit.HEARTS)) {
                assertThat(TypedLine.read(move.toString(), Suit.HEARTS)).containsExactly(move);
            }
        });
    }

    @Test
    void aListOfCardsIsRefusedOrReadsBackFromItsOwnText() {
        new Mutator(2).fuzzText(List.of("7C 7D, 14S", "jh"), ROUNDS, text -> {
            List<Card> cards = Card.parseAll(text);
            assertThat(Card.parseAll(Cards.names(cards))).isEqualTo(cards);
        });
    }

    @Test
    void aDeckIsRefusedOrCanBePlayed() {
        new Mutator(3).fuzzText(List.of(Cards.names(Card.all())), ROUNDS, text -> playOut("deck", text));
    }

    @Test
    void aPositionIsRefusedOrCanBePlayed() {
        String position = """
                {"first":["7C","9D"],"second":["8C","12S"],"deck":["10D","6H"],"trump":"6H","attacker":2}""";

        new Mutator(4).fuzzText(List.of(position), ROUNDS, text -> playOut("position", text));
    }

    private static void playOut(String key, String value) {
        var match = Match.start(Options.withTyped(new Durak(), Map.of(key, value)), 1);
        Bots.playOut(match, List.of(Bots.random(1), Bots.random(2)));
    }
}
