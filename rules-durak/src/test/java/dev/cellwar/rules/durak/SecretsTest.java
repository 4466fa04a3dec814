package dev.cellwar.rules.durak;

import static dev.cellwar.rules.durak.Deals.A;
import static dev.cellwar.rules.durak.Deals.play;
import static dev.cellwar.rules.durak.Deals.playAtRandom;
import static dev.cellwar.rules.durak.Deals.start;
import static dev.cellwar.rules.durak.Deals.view;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Context;
import dev.cellwar.core.Match;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.rules.durak.cards.Cards;
import dev.cellwar.testkit.Law;
import dev.cellwar.testkit.LawViolation;
import dev.cellwar.testkit.Laws;
import dev.cellwar.testkit.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class SecretsTest {
    private static void assertIndiscreet(RuleSet<?, ?, ?> leaky, String where) {
        assertThatThrownBy(() -> Laws.of(leaky).check(Law.DISCREET))
                .isInstanceOf(LawViolation.class)
                .hasMessageContaining(where);
    }

    @Test
    void discreetCatchesAViewThatShowsTheOtherHand() {
        assertIndiscreet(
                new Variant<>(new Durak()) {
                    @Override
                    public DurakView view(DurakState state, Seat seat) {
                        Bout bout = state.bout();
                        Bout allExposed = new Bout(
                                bout.deal(),
                                bout.deckSize(),
                                bout.attacker(),
                                bout.attackerCards(),
                                bout.defenderCards(),
                                Cards.ALL,
                                bout.limit(),
                                bout.finished());
                        return super.view(
                                DurakState.replay(
                                        allExposed, state.phase(), state.attackRow(), state.coverRow(), state.moves()),
                                seat);
                    }
                },
                "its view at /opponent_known");
    }

    @Test
    void discreetCatchesAnEventThatTellsBothWhatOneHolds() {
        assertIndiscreet(
                new Variant<>(new Durak()) {
                    @Override
                    public DurakState apply(DurakState state, Seat seat, DurakMove move, Context context) {
                        DurakState next = super.apply(state, seat, move, context);
                        if (move.equals(DurakMove.ENDTURN)) {
                            context.emit(
                                    Seats.ALL,
                                    new DurakEvent.Received(
                                            seat, next.hand(seat).list()));
                        }
                        return next;
                    }
                },
                "the events that it hears");
    }

    @Test
    void aGuessedMatchLooksTheSameAndKeepsTheKnownCards() {
        Chance random = Chance.seeded(1);
        for (int seed = 0; seed < 30; seed++) {
            DurakOptions options = DurakOptions.DEFAULT.withThrowInAfterTake(seed % 2 == 0);
            var match = Match.start(new Durak(seed % 3 == 0 ? options.withSeries(2) : options), seed);
            playAtRandom(match, seed, seat -> {
                var guess = match.observe(seat).imagine(random);
                assertThat(view(guess, seat)).isEqualTo(view(match, seat));
                assertThat(guess.observe(seat).moves())
                        .isEqualTo(match.observe(seat).moves());
                assertThat(view(guess, seat.other()).hand())
                        .containsAll(view(match, seat).opponentKnown());
            });
        }
    }

    @Test
    void everyUnseenCardIsAsLikelyToBeGuessedInTheOtherHand() {
        var match = play(start("6C 7C 8C 9C 10C 11C 12C", "6D 7D", "8D 9D 10D 11D 6H"), "6C take");
        Chance random = Chance.seeded(2);
        Map<Card, Integer> held = new TreeMap<>();
        for (int i = 0; i < 3000; i++) {
            DurakView.Revealed guess =
                    match.observe(A).imagine(random).reveal().revealed().orElseThrow();
            guess.opponentHand().forEach(card -> held.merge(card, 1, Integer::sum));
            assertThat(guess.deck()).hasSize(5).endsWith(Card.parse("6H"));
        }

        assertThat(List.copyOf(held.keySet())).isEqualTo(view(match, A).unseen());
        assertThat(held.values()).hasSize(6).allMatch(count -> count > 900 && count < 1100);
    }

    private static int lowestTrump(List<Card> hand, DurakView view) {
        return hand.stream()
                .filter(card -> card.suit() == view.trump().suit())
                .mapToInt(Card::rank)
                .min()
                .orElse(Integer.MAX_VALUE);
    }

    @Test
    void inTheFirstBoutAGuessGivesTheLowestTrumpToWhoeverLed() {
        Chance random = Chance.seeded(3);
        for (int seed = 0; seed < 200; seed++) {
            var match = Match.start(new Durak(), seed);
            while (view(match, A).boutsFinished() == 0) {
                Seat seat = match.toAct();
                var guess = match.observe(seat).imagine(random);
                DurakView view = view(guess, seat);
                List<Card> attacker =
                        new ArrayList<>(view(guess, view.attacker()).hand());
                List<Card> defender =
                        new ArrayList<>(view(guess, view.defender()).hand());
                view.table().forEach(pair -> attacker.add(pair.attack()));
                view.table().forEach(pair -> pair.defence().ifPresent(defender::add));

                assertThat(lowestTrump(attacker, view)).isLessThanOrEqualTo(lowestTrump(defender, view));
                match.play(seat, match.observe(seat).sample(random));
            }
        }
    }

    @Test
    void theLeadNeverRulesTheTrueHandOutAndStillTellsInLaterBouts() {
        List<Integer> boutsWithAClue = new ArrayList<>();
        for (int seed = 0; seed < 300; seed++) {
            DurakOptions options = DurakOptions.DEFAULT.withSeries(2).withWinnerLeads(seed % 2 == 0);
            var match = Match.start(new Durak(options), seed);
            playAtRandom(match, seed, seat -> {
                DurakView view = view(match, seat);
                Cards unseen = Cards.of(view.unseen());
                LeadClue clue = LeadClue.of(view, options, unseen);

                assertThat(clue.fits(Cards.of(view(match, seat.other()).hand()).among(unseen)))
                        .isTrue();
                if (!clue.fits(Cards.NONE) || !clue.fits(unseen)) {
                    boutsWithAClue.add(view.boutsFinished());
                }
            });
        }
        assertThat(boutsWithAClue).contains(0, 1, 2);
    }
}
