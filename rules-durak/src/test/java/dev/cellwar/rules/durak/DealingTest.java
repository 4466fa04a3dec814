package dev.cellwar.rules.durak;

import static dev.cellwar.rules.durak.Deals.A;
import static dev.cellwar.rules.durak.Deals.D;
import static dev.cellwar.rules.durak.Deals.hand;
import static dev.cellwar.rules.durak.Deals.view;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Match;
import dev.cellwar.core.Seat;
import dev.cellwar.rules.durak.cards.Cards;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class DealingTest {
    /** Returns rules whose deck has these hands on top and this card at the bottom. */
    private static Durak dealing(String first, String second, String trump) {
        List<Card> deck = new ArrayList<>(Card.parseAll(first + " " + second));
        Card.all().stream()
                .filter(card -> !deck.contains(card) && !card.equals(Card.parse(trump)))
                .forEach(deck::add);
        deck.add(Card.parse(trump));
        return new Durak(DurakOptions.DEFAULT.withDeck(deck));
    }

    @Test
    void aGivenDeckIsDealtFromTheTopAndTheLowestTrumpLeads() {
        var match = Match.start(dealing("6C 7C 8C 9C 10C 9S", "6D 7D 8D 9D 8S AS", "10S"), 1);

        assertThat(hand(match, A)).isEqualTo("6C 7C 8C 9C 9S 10C");
        assertThat(hand(match, D)).isEqualTo("6D 7D 8D 8S 9D 14S");
        assertThat(view(match, A).deckSize()).isEqualTo(24);
        assertThat(view(match, A).trump()).hasToString("10S");
        assertThat(match.toAct()).isEqualTo(D);
    }

    @Test
    void theOnlyHolderOfATrumpLeads() {
        assertThat(Match.start(dealing("6C 7C 8C 9C 10C AS", "6D 7D 8D 9D 10D JD", "6S"), 1)
                        .toAct())
                .isEqualTo(A);
    }

    @Test
    void chanceDecidesWhenNeitherHandHasATrump() {
        Durak rules = dealing("6C 7C 8C 9C 10C JC", "6D 7D 8D 9D 10D JD", "10S");

        long firstLeads = LongStream.range(0, 1000)
                .filter(seed -> Match.start(rules, seed).toAct() == A)
                .count();

        assertThat(firstLeads).isBetween(450L, 550L);
    }

    @Test
    void everyCardIsAsLikelyInEveryPlace() {
        int deals = 18_000;
        // Places 0 and 1 are the hands, and the rest are the deck from the top.
        int[][] seen = new int[Cards.COUNT][26];
        for (int seed = 0; seed < deals; seed++) {
            DurakView all = Match.start(new Durak(), seed).reveal();
            DurakView.Revealed secrets = all.revealed().orElseThrow();
            all.hand().forEach(card -> seen[card.index()][0]++);
            secrets.opponentHand().forEach(card -> seen[card.index()][1]++);
            for (int depth = 0; depth < 24; depth++) {
                seen[secrets.deck().get(depth).index()][2 + depth]++;
            }
        }
        double chiSquared = 0;
        for (int[] places : seen) {
            for (int place = 0; place < places.length; place++) {
                double expected = deals * (place < 2 ? 6 : 1) / 36.0;
                chiSquared += Math.pow(places[place] - expected, 2) / expected;
            }
        }

        // An even shuffle gives 900 on average, with a standard deviation of 43.
        assertThat(chiSquared).isBetween(750.0, 1050.0);
    }

    @Test
    void aPositionMayGiveTheLeadToTheSecondSeat() {
        var position = new Position(Card.parseAll("7C"), Card.parseAll("8C"), List.of(), Card.parse("6H"), Seat.SECOND);
        var match = Match.start(new Durak(DurakOptions.DEFAULT.withPosition(position)), 1);

        assertThat(match.observe(D).moves()).containsExactly(DurakMove.put("8C"));
        assertThat(view(match, A).discards()).hasSize(34);
    }
}
