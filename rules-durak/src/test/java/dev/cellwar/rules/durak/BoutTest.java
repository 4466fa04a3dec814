package dev.cellwar.rules.durak;

import static dev.cellwar.rules.durak.Deals.A;
import static dev.cellwar.rules.durak.Deals.D;
import static dev.cellwar.rules.durak.Deals.answerTo;
import static dev.cellwar.rules.durak.Deals.hand;
import static dev.cellwar.rules.durak.Deals.play;
import static dev.cellwar.rules.durak.Deals.start;
import static dev.cellwar.rules.durak.Deals.view;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Departure;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.Refusal;
import dev.cellwar.rules.durak.cards.Cards;
import org.junit.jupiter.api.Test;

class BoutTest {
    @Test
    void throwingInStopsAtWhatTheDefenderHeld() {
        var match = play(start("7C 7D 7S", "6C 6D"), "7C take");
        assertThat(answerTo(match, "7D")).isEqualTo("accepted");

        play(match, "7D");
        assertThat(answerTo(match, "7S")).isEqualTo("BoutFull");

        play(match, "endturn");
        assertThat(hand(match, D)).isEqualTo("6C 6D 7C 7D");
        assertThat(match.toAct()).isEqualTo(A);
    }

    @Test
    void beatingTheLastCardWithTheLastCardDrawsOnceTheBoutIsEnded() {
        var match = play(start("7C", "8C"), "7C 8C");
        assertThat(match.observe(A).moves()).containsExactly(DurakMove.ENDTURN);

        play(match, "endturn");
        assertThat(match.outcome().orElseThrow().kind()).isEqualTo(Outcome.Kind.DRAW);
    }

    @Test
    void aLastCardThatIsTakenWinsAndNoMoveFollows() {
        var match = play(start("8C", "7C"), "8C take endturn");

        assertThat(match.outcome().orElseThrow().winner()).contains(A);
        assertThat(match.check(D, DurakMove.put("7C"))).contains(Refusal.GAME_OVER);
        assertThat(match.check(A, DurakMove.ENDTURN)).contains(Refusal.GAME_OVER);
    }

    @Test
    void aDefenderWhoRunsOutWins() {
        var match = play(start("7C 9D", "8C"), "7C 8C endturn");

        assertThat(match.outcome().orElseThrow().winner()).contains(D);
    }

    @Test
    void theAttackerDrawsTheLastCardAndTheDefenderLeadsWithFive() {
        var match = play(start("6C 9C 10C 11C 12C 13C", "7C 9D 10D 11D 12D 13D", "8H"), "6C 7C endturn");

        assertThat(hand(match, A)).isEqualTo("8H 9C 10C 11C 12C 13C");
        assertThat(view(match, D).hand()).hasSize(5);
        assertThat(match.toAct()).isEqualTo(D);
        assertThat(view(match, D).opponentKnown()).containsExactly(Card.parse("8H"));
        assertThat(view(match, D).trump()).hasToString("8H");
    }

    @Test
    void anEmptyHandIsRefilledBeforeItCanWin() {
        var match = play(start("7C", "8C", "6C 6D 6S 9C 9D 9S 10C 10H"), "7C 8C endturn");

        assertThat(match.isOver()).isFalse();
        assertThat(hand(match, A)).isEqualTo("6C 6D 6S 9C 9D 9S");
        assertThat(hand(match, D)).isEqualTo("10C 10H");
    }

    @Test
    void aCardCannotBePutTwice() {
        var match = play(start("6C 9D", "7C 10D"), "6C 7C");

        assertThat(answerTo(match, "6C")).isEqualTo("NotInHand");
    }

    @Test
    void aCardIsBeatenByAHigherOneOfItsSuitOrATrump() {
        var match = play(start("9C", "8C 10C 14D 7H"), "9C");

        assertThat(match.observe(D).moves()).containsExactly(DurakMove.put("7H"), DurakMove.put("10C"), DurakMove.TAKE);
        assertThat(answerTo(match, "14D")).isEqualTo("DoesNotBeat");
    }

    @Test
    void aTrumpIsBeatenOnlyByAHigherTrump() {
        var match = play(start("9H", "8H 10H 14S"), "9H");

        assertThat(view(match, D).playable()).containsExactly(Card.parse("10H"));
    }

    @Test
    void anAddedCardMatchesTheRankOfAnAttackOrADefence() {
        var match = play(start("6C 6D 8S 9S", "8C 10D 11D"), "6C 8C");

        assertThat(Cards.names(view(match, A).playable())).isEqualTo("6D 8S");
        assertThat(answerTo(match, "9S")).isEqualTo("RankNotOnTable");
    }

    @Test
    void aBoutHasAtMostSixAttacks() {
        var match = start("6C 6D 6H 6S 7D 7H 7S", "7C 8C 9C 10C 11C 12C 13C 14C");

        play(match, "6C 7C 6D take 6H 6S 7D 7H");

        assertThat(answerTo(match, "7S")).isEqualTo("BoutFull");
    }

    @Test
    void theFirstBoutLimitHoldsForTheFirstBoutAlone() {
        var options = DurakOptions.DEFAULT.withFirstBoutLimit(5);
        var match = start(options, "6C 6D 6H 6S 7D 7H 7S", "7C 8C 9C 10C 11C 12C 13C 14C", "");

        play(match, "6C 7C 6D take 6H 6S 7D");
        assertThat(answerTo(match, "7H")).isEqualTo("BoutFull");

        play(match, "endturn");
        assertThat(view(match, A).attackLimit()).isEqualTo(6);
    }

    @Test
    void withoutThrowingInATakeEndsTheBout() {
        var match = play(start(DurakOptions.DEFAULT.withThrowInAfterTake(false), "7C 7D", "6C 6D", ""), "7C take");

        assertThat(hand(match, D)).isEqualTo("6C 6D 7C");
        assertThat(view(match, A).table()).isEmpty();
        assertThat(view(match, A).boutsFinished()).isEqualTo(1);
        assertThat(view(match, A).movesMade()).isEqualTo(2);
        assertThat(match.toAct()).isEqualTo(A);
    }

    @Test
    void eachSideHasItsOwnWayToStop() {
        var match = start("7C 7D", "8C 8D");
        assertThat(answerTo(match, "endturn")).isEqualTo("MustLead");
        assertThat(answerTo(match, "take")).isEqualTo("NotDefending");

        play(match, "7C");
        assertThat(answerTo(match, "endturn")).isEqualTo("NotAttacking");
        assertThat(answerTo(match, "take")).isEqualTo("accepted");
    }

    @Test
    void pickedUpCardsAreKnownUntilTheyArePlayed() {
        var match = play(start("7C 9C 6D 10S", "8C 11S"), "7C take endturn");
        assertThat(Cards.names(view(match, A).opponentKnown())).isEqualTo("7C");
        assertThat(Cards.names(view(match, D).exposed())).isEqualTo("7C");

        play(match, "10S 11S endturn 7C");
        assertThat(view(match, A).opponentKnown()).isEmpty();
    }

    @Test
    void aPlayerWhoLeavesLoses() {
        var match = play(start("7C 7D", "8C 8D"), "7C");

        match.leave(A, Departure.LEFT);

        assertThat(match.outcome().orElseThrow().winner()).contains(D);
        assertThat(view(match, D).phase()).isEqualTo(Phase.OVER);
        assertThat(view(match, D).playable()).isEmpty();
    }
}
