package dev.cellwar.rules.cellwar.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Match;
import dev.cellwar.core.Seat;
import dev.cellwar.rules.cellwar.CellWar;
import dev.cellwar.rules.cellwar.CellWarMove;
import dev.cellwar.testkit.Mutator;
import dev.cellwar.testkit.Typist;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PromptsTest {
    private final CellWar rules = new CellWar();
    private final Typist person = new Typist();

    @Test
    void aTypoAsksAgainAndTheTurnEndsByItself() {
        var match = Match.start(rules, 0);

        CellWarMove move = rules.ask(match.observe(Seat.FIRST), person.typing("one", "8,8", "(1, 1)", "2,0", "-1 +1"));
        match.play(Seat.FIRST, move);

        assertThat(move).isEqualTo(new CellWarMove.Action(1, -1, 1));
        assertThat(person.said())
                .contains(
                        "'one' is not a cell such as 1,1",
                        "you have no unit at 8,8",
                        "2,0 is not one of the listed actions");
        assertThat(rules.ask(match.observe(Seat.FIRST), person.typing())).isEqualTo(CellWarMove.END_TURN);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 1/1 0                | 1  | 0
            1б1/−1б0               | -1 | 0
            x=1 y=1/1-1            | 1  | -1
            1-1/назад/1.1/0;1      | 0  | 1
            /вправо                | 1  | 0
            /Вниз-влево            | -1 | 1
            /на северо-восток      | 1  | -1
            /go up and left        | -1 | -1
            /SE                    | 1  | 1
            /↓                     | 0  | 1
            /стоять на месте       | 0  | 0
            /dig in                | 0  | 0
            /move to 1,0           | 0  | -1
            /attack 2,2            | 1  | 1
            /dybp                  | 0  | 1
            /кшпре                 | 1  | 0
            1,1 right              | 1  | 0
            1,1 -1,0               | -1 | 0
            (1,1) -> (0,1)         | -1 | 0
            с 1,1 на 2,1           | 1  | 0
            1,1-1,0                | 0  | -1
            1 1 2 2                | 1  | 1
            пехота вверх           | 0  | -1
            infantry to 0,0        | -1 | -1
            влево                  | -1 | 0
            """)
    void aMoveIsTypedInManyWays(String lines, int dx, int dy) {
        assertThat(rules.ask(Match.start(rules, 0).observe(Seat.FIRST), person.typing(lines.split("/", -1))))
                .isEqualTo(new CellWarMove.Action(1, dx, dy));
        assertThat(person.unused()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1,1 1,0/stay    | could be a vector or a cell
            1,1 to 5,5/stay | out of this unit's reach
            end turn/stay   | ends by itself
            /в/stay         | not a vector
            /d/stay         | not a vector
            /up down/stay   | not a vector
            /right 2/stay   | not a vector
            /не вверх/stay  | not a vector
            """)
    void whatIsUnclearIsRefused(String lines, String advice) {
        assertThat(rules.ask(Match.start(rules, 0).observe(Seat.FIRST), person.typing(lines.split("/", -1))))
                .isEqualTo(new CellWarMove.Action(1, 0, 0));
        assertThat(person.said()).anyMatch(line -> line.contains(advice));
    }

    @Test
    void anyLineEndsInALegalMoveOrAnotherQuestion() {
        var observation = Match.start(rules, 0).observe(Seat.FIRST);
        new Mutator(1).fuzzText(List.of("1,1 to 2,1", "пехота вниз-влево", "(1, 1) -1 +1"), 1000, line -> {
            assertThat(rules.ask(observation, new Typist().typing(line, "stay")))
                    .isIn(observation.moves());
        });
    }

    @Test
    void theMapSizeIsAskedUntilItFits() {
        assertThat(rules.askOptions(person.typing("2x2", "12 X 8"))).isEqualTo(Map.of("width", "12", "height", "8"));
        assertThat(rules.askOptions(person.typing("12 на 8"))).isEqualTo(Map.of("width", "12", "height", "8"));
        assertThat(rules.askOptions(person.typing(""))).isEqualTo(Map.of("width", "10", "height", "10"));
    }
}
