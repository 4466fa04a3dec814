package dev.cellwar.rules.cellwar.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Match;
import dev.cellwar.core.Seat;
import dev.cellwar.rules.cellwar.CellWar;
import dev.cellwar.rules.cellwar.CellWarMove;
import dev.cellwar.testkit.Typist;
import java.util.Map;
import org.junit.jupiter.api.Test;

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

    @Test
    void theMapSizeIsAskedUntilItFits() {
        assertThat(rules.askOptions(person.typing("2x2", "12 X 8"))).isEqualTo(Map.of("width", "12", "height", "8"));
        assertThat(rules.askOptions(person.typing(""))).isEqualTo(Map.of("width", "10", "height", "10"));
    }
}
