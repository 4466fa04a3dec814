package dev.cellwar.rules.durak.text;

import static dev.cellwar.rules.durak.Deals.A;
import static dev.cellwar.rules.durak.Deals.D;
import static dev.cellwar.rules.durak.Deals.play;
import static dev.cellwar.rules.durak.Deals.playAtRandom;
import static dev.cellwar.rules.durak.Deals.start;
import static dev.cellwar.rules.durak.Deals.view;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Match;
import dev.cellwar.core.json.Options;
import dev.cellwar.core.text.Ink;
import dev.cellwar.rules.durak.Durak;
import dev.cellwar.rules.durak.DurakMove;
import dev.cellwar.rules.durak.DurakOptions;
import dev.cellwar.rules.durak.DurakView;
import dev.cellwar.testkit.Typist;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TerminalTest {
    private final Durak rules = new Durak();
    private final Typist person = new Typist();

    private DurakMove ask(Match<DurakMove, DurakView> match, String... typed) {
        return rules.ask(match.observe(match.toAct()), person.typing(typed));
    }

    @Test
    void askingForSeveralDealsSetsUpASeries() {
        assertThat(rules.askOptions(person.typing("many", ""))).isEmpty();
        assertThat(((Durak) Options.withTyped(rules, rules.askOptions(person.typing("3")))).options())
                .isEqualTo(DurakOptions.DEFAULT.withSeries(3));
    }

    @Test
    void theTableIsDrawnWithATenOfTrumpsInFull() {
        var match = play(start("7C 8D 9C", "6S 8C 9D 14H", "7D 10S"), "7C 8C 8D");

        assertThat(rules.render(view(match, D), Ink.PLAIN))
                .startsWith("Trump 10S (spades)   Deck 2   Discarded 27\nDiscards 6C 6D 6H 7H")
                .endsWith("""

                        Player 1 attacks: 1 card
                          +---+
                          |###|
                          +---+

                          Attack    7C   8D   (2 of at most 4)
                          Defence   8C   --

                        Player 2 defends: 3 cards
                          +---+ +---+ +---+
                          | 9D| |14H| | 6S|
                          +---+ +---+ +---+
                            ^           ^
                        """);
    }

    @Test
    void everyDrawingFitsEightyColumnsAndColourChangesNoText() {
        var match = Match.start(new Durak(DurakOptions.DEFAULT.withSeries(3)), 1);

        playAtRandom(match, 1, seat -> {
            for (DurakView view : List.of(view(match, seat), match.reveal())) {
                String plain = rules.render(view, Ink.PLAIN);
                assertThat(plain.lines()).allMatch(line -> line.length() <= 80);
                assertThat(rules.render(view, Ink.ANSI).replaceAll("\033\\[\\d+m", ""))
                        .isEqualTo(plain);
            }
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            9H       | put 9H
            put 9h   | put 9H
            10 s     | put 10S
            Q♦       | put 12D
            PUT as   | put 14S
            Take     | take
            t        | take
            endturn  | endturn
            end turn | endturn
            end_turn | endturn
            done     | endturn
            p u t 1 0 s | put 10S
            дама пик | put 12S
            Д♠       | put 12S
            ♠️Q      | put 12S
            6с       | put 6C
            6ч       | put 6H
            кт       | put 13C
            Т♦       | put 14D
            TD       | put 10D
            Хожу семёркой треф! | put 7C
            бью козырным тузом  | put 14H
            play the Jack of Clubs | put 11C
            йы       | put 12S
            6р       | put 6H
            lfvf gbr | put 12S
            Беру.    | take
            I take it | take
            ,the     | take
            ефлу     | take
            бито     | endturn
            всё, пас | endturn
            """)
    void movesAreTypedInManyWays(String typed, String move) {
        assertThat(ask(start("7C", "8C"), typed)).hasToString(move);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            дама     | needs a suit
            5 пик    | run from 6
            б        | беру or бито
            е        | not a move
            6x       | not a move
            Тs       | not a move
            не беру  | not a move
            QS QD    | do not hold 12D
            QS QS    | twice
            QS 7C    | of one rank
            """)
    void whatIsUnclearIsRefused(String typed, String advice) {
        assertThat(ask(start("7C QS QH", "8C"), typed, "7c")).hasToString("put 7C");
        assertThat(person.said()).singleElement().asString().contains(advice);
    }

    @Test
    void aDefenderMayNameTheCardToBeat() {
        var match = play(start("7C 9D", "8C 9C"), "7C");

        assertThat(ask(match, "8C 9C", "beat 7C with 9C")).hasToString("put 9C");
        assertThat(ask(match, "8т на 7т")).hasToString("put 8C");
        assertThat(person.said()).containsExactly("only 7C is to be beaten; type one card, or take");
    }

    @Test
    void aHostThatKeepsNothingSaysWhichCardsWereNotPlayed() {
        assertThat(ask(start("7C QS QH", "8C 9C"), "QS QH")).hasToString("put 12S");
        assertThat(person.said()).containsExactly("One move at a time: 12H is not played.");
    }

    @Test
    void aTypoIsExplainedAndAskedAgain() {
        var match = play(start("7C 9D", "8C 6D"), "7C");

        assertThat(ask(match, "1S", "", "8c")).isEqualTo(DurakMove.put("8C"));
        assertThat(person.asked()).hasSize(3).startsWith("Beat 7C (8C) or take");
        assertThat(person.said())
                .hasSize(2)
                .startsWith("'1S' is not a move; type a card such as 9H or QS, take or endturn");
    }

    @Test
    void enterMakesTheOnlyMoveWhenNoCardCanBePut() {
        assertThat(ask(play(start("7C 9D", "6C"), "7C"), "")).isEqualTo(DurakMove.TAKE);
        assertThat(ask(play(start("7C 9D", "8C 6D"), "7C 8C"), "")).isEqualTo(DurakMove.ENDTURN);
    }

    @Test
    void aDealIsNarrated() {
        var match = start(DurakOptions.DEFAULT.withSeries(2), "7C", "8C 9D", "6H");
        List<String> shown = new ArrayList<>();
        match.listen(A, fact -> shown.add(rules.narrate(fact)));

        play(match, "7C 8C endturn 9D take endturn");

        assertThat(shown)
                .filteredOn(line -> !line.isEmpty())
                .startsWith(
                        "Player 1 attacks with 7C.",
                        "Player 2 beats 7C with 8C.",
                        "The attack is beaten off, and 2 cards are discarded.",
                        "Player 1 draws 1 card.",
                        "Player 2 attacks with 9D.",
                        "Player 1 takes.",
                        "Player 1 picks up 9D.",
                        "Player 2 wins deal 1. Score 0:1.")
                .last()
                .asString()
                .startsWith("Deal 2: the trump card is ");
    }
}
