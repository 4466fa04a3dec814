package dev.cellwar.rules.durak.cards;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.rules.durak.Card;
import dev.cellwar.rules.durak.DurakMove;
import dev.cellwar.rules.durak.Suit;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class CardsTest {
    private static Cards cards(String names) {
        return Cards.of(Card.parseAll(names));
    }

    @Test
    void aSetListsItsCardsInOrder() {
        assertThat(Cards.ALL.list()).isEqualTo(Card.all());
        assertThat(Cards.names(cards("AS 6D 9C 6C").list())).isEqualTo("6C 6D 9C 14S");
    }

    @Test
    void ranksMatchWhateverTheSuit() {
        for (Card card : Card.all()) {
            assertThat(Cards.ALL.matchingRanks(Cards.of(card)).list())
                    .hasSize(4)
                    .allMatch(other -> other.rank() == card.rank());
        }
    }

    @Test
    void aRowKeepsTheOrderInWhichCardsWerePut() {
        CardRow row = CardRow.EMPTY.with(cards("AS").lowest()).with(cards("6C").lowest());

        assertThat(row.size()).isEqualTo(2);
        assertThat(List.of(row.get(0), row.last())).isEqualTo(Card.parseAll("AS 6C"));
    }

    @Test
    void theCheapestMoveIsAPlainCardThenATrumpThenNoCard() {
        Cards trumps = Cards.of(Suit.HEARTS);
        MoveSet moves = MoveSet.putting(cards("6H AS 9C")).or(MoveSet.TAKE);
        List<DurakMove> order = new ArrayList<>();
        for (; !moves.isEmpty(); moves = moves.without(moves.cheapest(trumps))) {
            order.add(MoveSet.move(moves.cheapest(trumps)));
        }

        assertThat(order).hasToString("[put 9C, put 14S, put 6H, take]");
    }
}
