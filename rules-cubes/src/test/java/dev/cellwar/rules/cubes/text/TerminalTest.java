package dev.cellwar.rules.cubes.text;

import static dev.cellwar.rules.cubes.Games.alone;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Match;
import dev.cellwar.core.Seat;
import dev.cellwar.core.text.Ink;
import dev.cellwar.rules.cubes.Cubes;
import dev.cellwar.rules.cubes.CubesEvent;
import dev.cellwar.rules.cubes.CubesOptions;
import dev.cellwar.rules.cubes.Dice;
import dev.cellwar.testkit.Typist;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TerminalTest {
    private final Cubes rules = new Cubes();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0   | 1 1 5/bank       | 1 1 5 bank
            0   | 1 1 5/maybe/R    | 1 1 5 roll
            0   | 511b             | 1 1 5 bank
            0   | Bank 1, 5        | 1 5 bank
            0   | hold 1 and roll  | 1 roll
            0   | r                | 1 1 5 roll
            0   | all/b            | 1 1 5 bank
            0   | 1 1 5 банк       | 1 1 5 bank
            0   | Оставляю 1 и 5, бросаю! | 1 5 roll
            0   | две единицы/ещё  | 1 1 roll
            0   | пятёрку в банк   | 5 bank
            0   | единицы/Записать 20 | 1 1 bank
            0   | 2 единицы, стоп  | 1 1 bank
            0   | two ones and a five/bank | 1 1 5 bank
            0   | one one five r   | 1 1 5 roll
            0   | keep the 1s, roll again | 1 1 roll
            0   | 2x1 b            | 1 1 bank
            0   | 1х2 b            | 1 1 bank
            0   | всё/к            | 1 1 5 roll
            0   | 1б5/б/и          | 1 5 bank
            0   | 15и              | 1 5 bank
            0   | 1 5 ифтл         | 1 5 bank
            0   | 1,5 ,fyr         | 1 5 bank
            900 | 1 1 5            | 1 1 5 roll
            990 | 1                | 1 bank
            """)
    void movesAreTypedFreely(int total, String lines, String move) {
        Typist typist = new Typist().typing(lines.split("/", -1));

        assertThat(rules.describe(rules.ask(alone(total, "11524").observe(Seat.FIRST), typist)))
                .isEqualTo(move);
        assertThat(typist.unused()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "'',type the dice",
        "7,not 7",
        "2,must score",
        "5 5,does not have 5 5",
        "roll bank,'''bank'''",
        "one,'''one'''",
        "one five,count or a face",
        "1 1 5 б,банк or бросить",
        "перебросить 1 5,'''1'''",
        "не банк,'''не'''",
        "три единицы,does not have 1 1 1",
        "?,1 1 5 bank",
        "подсказка,1 1 5 bank",
        "hint,1 1 5 bank"
    })
    void anythingElseGetsAnAnswerAndAnotherTry(String line, String answer) {
        Typist typist = new Typist().typing(line, "b");

        rules.ask(alone(975, "11524").observe(Seat.FIRST), typist);

        assertThat(typist.said()).singleElement().asString().contains(answer);
    }

    @Test
    void theTableIsDrawn() {
        var position = CubesOptions.players(2).withTotals(340, 915).withTurn(Seat.FIRST, 20, 2, Dice.of(2, 5, 2));

        assertThat(rules.render(Match.start(new Cubes(position), 1).reveal(), Ink.PLAIN))
                .isEqualTo("""
                Round 1
                > Player 1  340 ██████··············
                  Player 2  915 ██████████████████··  on the barrel, needs 85

                ┌───────┐ ┌───────┐ ┌───────┐
                │ ●     │ │ ●     │ │ ●   ● │
                │       │ │       │ │   ●   │
                │     ● │ │     ● │ │ ●   ● │
                └── 2 ──┘ └── 2 ──┘ └── 5 ──┘
                Roll 2 of 3, with 20 in hand. Holding 5 adds 5. A strike: five fresh dice next.
                """);
    }

    @Test
    void eventsAreNarrated() {
        assertThat(rules.narrate(new CubesEvent.Banked(Seat.SECOND, 35, 925, true)))
                .isEqualTo("Player 2 is out of rolls and banks 35, for a total of 925: on the barrel.");
        assertThat(rules.narrate(new CubesEvent.Busted(Seat.FIRST, 40))).isEqualTo("Player 1 busts and loses 40.");
    }
}
