package dev.cellwar.rules.durak.bots;

import static dev.cellwar.rules.durak.Deals.A;
import static dev.cellwar.rules.durak.Deals.guesser;
import static dev.cellwar.rules.durak.Deals.play;
import static dev.cellwar.rules.durak.Deals.view;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Match;
import dev.cellwar.rules.durak.Card;
import dev.cellwar.rules.durak.Deals;
import dev.cellwar.rules.durak.Durak;
import dev.cellwar.rules.durak.DurakMove;
import dev.cellwar.rules.durak.DurakOptions;
import dev.cellwar.rules.durak.DurakView;
import dev.cellwar.rules.durak.cards.Cards;
import dev.cellwar.rules.durak.cards.MoveSet;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HandReaderTest {
    private final Chance random = Chance.seeded(1);
    private final HandReader reader = new HandReader(2000, new Policy(Weights.POLICY), random);
    private final Match<DurakMove, DurakView> match = Deals.start(
            "7C 8D 11D 12S 13S 14H", "6C 6D 9D 10S 14S 13D", "9S 9C 10C 11C 6S 7S 8S 7D 10D 12D 14D 11S 7H 9H 8H");

    private static int index(String card) {
        return Cards.of(Card.parse(card)).lowest();
    }

    private static SeenBout bout(Match<DurakMove, DurakView> match, DurakOptions options) {
        DurakView view = view(match, A);
        return SeenBout.of(view, guesser(view, options), options.throwInAfterTake());
    }

    private SeenBout bout() {
        return bout(match, DurakOptions.DEFAULT);
    }

    private double chanceOf(String card) {
        SeenBout bout = bout();
        return reader.oddsBefore(bout).chances(bout.unseen(), bout.hiddenCount())[index(card)];
    }

    private void seeALowClubTaken() {
        play(match, "7C take");
        reader.remember(bout(), reader.oddsBefore(bout()), MoveSet.ENDTURN);
        play(match, "endturn");
    }

    @Test
    void whoTookALowClubIsUnlikelyToHoldAHigherOneButStillMay() {
        assertThat(chanceOf("9C")).isEqualTo(chanceOf("9D"));

        seeALowClubTaken();

        assertThat(chanceOf("9C")).isBetween(0.01, chanceOf("9D") / 2);
    }

    @Test
    void whatWasInferredIsDroppedAfterAnUndo() {
        int start = match.length();
        seeALowClubTaken();
        reader.remember(bout(), reader.oddsBefore(bout()), index("8D"));

        match.rollback(start);

        assertThat(chanceOf("9C")).isEqualTo(chanceOf("9D"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theEndOfEachBoutIsWorkedOutFromTheViewsAroundIt(boolean throwIn) {
        DurakOptions options = DurakOptions.DEFAULT.withThrowInAfterTake(throwIn);
        for (int seed = 0; seed < 30; seed++) {
            var deal = Match.start(new Durak(options), seed);
            List<List<Integer>> played = new ArrayList<>();
            SeenBout last = null;
            int lastMove = 0;
            while (view(deal, A).deckSize() > 1) {
                SeenBout bout = bout(deal, options);
                int number = bout.view().boutsFinished();
                DurakMove move = deal.observe(deal.toAct()).sample(random);
                int index = 0;
                while (!MoveSet.move(index).equals(move)) {
                    index++;
                }
                if (deal.toAct() == A) {
                    if (last != null && !bout.continues(last)) {
                        SeenBout finished = last.finished(lastMove, bout.view());
                        assertThat(bout.follows(finished)).isTrue();
                        assertThat(finished.moves()).containsExactlyInAnyOrderElementsOf(played.get(number - 1));
                    }
                    last = bout;
                    lastMove = index;
                }
                if (played.size() == number) {
                    played.add(new ArrayList<>());
                }
                played.get(number).add(index);
                deal.play(deal.toAct(), move);
            }
        }
    }

    @Test
    void aCardIsDrawnAsOftenAsItsChanceSays() {
        Cards cards = Cards.of(Card.all().subList(0, 4));
        double[] chances = {0.9, 0.6, 0.4, 0.1};
        double[] shares = new double[4];

        for (int i = 0; i < 4000; i++) {
            Cards hand = HandOdds.draw(cards, 2, chances, random);
            shares[hand.nth(0)] += 1 / 4000.0;
            shares[hand.nth(1)] += 1 / 4000.0;
        }

        assertThat(shares).containsExactly(chances, within(0.03));
    }
}
