package dev.cellwar.rules.seabattle.text;

import static dev.cellwar.core.Seat.FIRST;
import static dev.cellwar.rules.seabattle.Boards.CLASSIC;
import static dev.cellwar.rules.seabattle.Boards.SMALL;
import static dev.cellwar.rules.seabattle.Boards.ships;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.Match;
import dev.cellwar.core.text.Ink;
import dev.cellwar.rules.seabattle.Boards;
import dev.cellwar.rules.seabattle.SeaBattle;
import dev.cellwar.rules.seabattle.SeaBattleMove;
import dev.cellwar.rules.seabattle.SeaBattleView;
import dev.cellwar.testkit.Typist;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TerminalTest {
    private final SeaBattle rules = new SeaBattle(SMALL);
    private final Match<SeaBattleMove, SeaBattleView> battle = Boards.battle(SMALL, "A1-C1 A3-B3 E5");
    private final Typist person = new Typist();

    private SeaBattleMove typing(Match<SeaBattleMove, SeaBattleView> match, String... lines) {
        return rules.ask(match.observe(FIRST), person.typing(lines));
    }

    @Test
    void drawsBothBoardsAndNarratesTheShots() {
        List<Record> heard = Boards.heardBy(battle, FIRST);
        Boards.shoot(battle, "E5 A1 A2 B3 E1");
        assertThat(rules.render(battle.observe(FIRST).view(), Ink.PLAIN)).isEqualTo("""
                   Player 1                    Player 2
                   A B C D E                   A B C D E
                 1 # # # . o                 1 X . . . .
                 2 . . . . .                 2 o . . . .
                 3 # X . . .                 3 . . . . .
                 4 . . . . .                 4 . . . - -
                 5 . . . . #                 5 . . . - *
                # ship   X hit   * sunk   o miss   - known empty
                Player 1 has afloat: 3 2 1
                Player 2 has afloat: 3 2
                """);
        assertThat(heard.stream().map(rules::narrate))
                .startsWith(
                        "Player 1 shoots at E5 and sinks a ship of 1 cell.",
                        "Player 1 shoots at A1 and hits.",
                        "Player 1 shoots at A2 and misses.");
    }

    @Test
    void colourChangesNothingElseAndEveryBoardFits80Columns() {
        for (int width = 5; width <= 26; width++) {
            SeaBattleView view = Boards.battle(CLASSIC.withSize(width, 26).withFleet(2), "A1-A2")
                    .reveal();
            String plain = rules.render(view, Ink.PLAIN);
            assertThat(rules.render(view, Ink.ANSI).replaceAll("\033\\[[0-9]+m", ""))
                    .isEqualTo(plain);
            assertThat(plain.lines()).allMatch(line -> line.length() <= 80);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "B4",
                "b4",
                " b 4 ",
                "b-4",
                "B,4",
                "4b",
                "b04",
                "b⁴",
                "(B, 4)",
                "B4!",
                "fire at b4",
                "Стреляю в B4",
                "\uFEFFb\u00A04",
                "\uFF22\uFF14"
            })
    void aShotIsTypedInManyWays(String typed) {
        assertThat(typing(battle, typed)).isEqualTo(new SeaBattleMove.Shoot(1, 3));
    }

    @Test
    void aTypoIsExplainedAndAskedAgain() {
        assertThat(typing(battle, "b0", "", "b4")).isEqualTo(SeaBattleMove.shoot("B4"));
        assertThat(person.said()).hasSize(2).first().asString().startsWith("'b0' is not a cell");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            б7       | B7 (that column of a Russian board)?
            а5       | A5 (it looks the same)?
            е5       | E5 (it looks the same) or F5 (that column of a Russian board)?
            К10      | J10 (that column of a Russian board)?
            бью в 3  | B3 (it looks the same) or C3 (that column of a Russian board)?
            1ф       | A1 (the same key)?
            """)
    void aCyrillicColumnIsRefusedWithTheLikelyCells(String typed, String likely) {
        assertThatThrownBy(() -> TypedCells.shot(typed, 10))
                .hasMessageEndingWith(
                        "has a Cyrillic letter, but the columns are Latin, A to J; did you mean " + likely);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a1 вниз/c1 вниз/e5
            A3 вверх, C2 up, E5.
            c1 down 2; a1 3 по вертикали; 5e
            от a1 до a3 и c1–c2/e5
            a1-3 c1..2 e5
            a1 a2 a3/c2, c1/e5
            a1 right/отмена/1a-3a c1d e5
            а1-а3/a1v/c1:c2/e5
            """)
    void aFleetIsTypedInManyWays(String lines) {
        assertThat(typing(Boards.start(SMALL), lines.split("/", -1)))
                .isIn(
                        new SeaBattleMove.Place(ships("A1-A3 C1-C2 E5")),
                        new SeaBattleMove.Place(ships("C1-C2 A1-A3 E5")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Авто", "случайно", "фгещ", "fdnj", "auto place"})
    void autoIsTypedInManyWays(String typed) {
        assertThat(typing(Boards.start(SMALL), typed)).isEqualTo(new SeaBattleMove.AutoPlace());
    }

    @Test
    void autoPlacesTheWholeFleet() {
        assertThat(typing(Boards.start(SMALL), "a1 down", "AUTO")).isEqualTo(new SeaBattleMove.AutoPlace());
    }

    @Test
    void aFleetIsPlacedShipByShipWithMistakesExplained() {
        SeaBattleMove move = typing(
                Boards.start(SMALL),
                "undo",
                "a1-b2",
                "a1-d1",
                "e1 right",
                "a1 down",
                "undo",
                "c1 - a1",
                "a2 r",
                "where?",
                "a3 d, e5, c5",
                "a3 d, e5");
        assertThat(move).isEqualTo(new SeaBattleMove.Place(ships("A1-C1 A3-A4 E5")));
        assertThat(person.said())
                .containsSubsequence(
                        "there is no ship to take back",
                        "A1-B2 is bent; a ship lies in one row or one column",
                        "A1-D1 is 4 cells long, but the ships left to place are 3 2 1",
                        "the ship of 3 cells from E1 is off the 5x5 board",
                        " 1 # # # - .",
                        "the ships at A1-C1 and A2-B2 touch",
                        "that is more ships than the 2 left to place");
    }

    @Test
    void aDescribedFleetCanBeTypedBack() {
        SeaBattleMove fleet = new SeaBattleMove.Place(ships("D1 B3-B5 D3-E3"));
        assertThat(typing(Boards.start(SMALL), rules.describe(fleet))).isEqualTo(fleet);
    }
}
