package dev.cellwar.testkit.cellwar;

import static dev.cellwar.core.Seat.FIRST;
import static dev.cellwar.core.Seat.SECOND;
import static dev.cellwar.rules.cellwar.AimedAbility.move;
import static dev.cellwar.rules.cellwar.AimedAbility.onItself;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.text.Ink;
import dev.cellwar.rules.cellwar.CellWar;
import dev.cellwar.rules.cellwar.CellWarEvent.UnitLoaded;
import dev.cellwar.rules.cellwar.CellWarEvent.UnitLost;
import dev.cellwar.rules.cellwar.CellWarMove;
import dev.cellwar.rules.cellwar.CellWarMove.Action;
import dev.cellwar.rules.cellwar.CellWarMove.Choice;
import dev.cellwar.rules.cellwar.CellWarOptions;
import dev.cellwar.rules.cellwar.Direction;
import dev.cellwar.rules.cellwar.Position;
import dev.cellwar.rules.cellwar.UnitPlugin;
import dev.cellwar.rules.cellwar.UnitType;
import dev.cellwar.testkit.Typist;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What each hook of the rules does. */
class HooksTest {
    private final List<Record> heard = new ArrayList<>();

    private static Board board(String drawing) {
        return Board.of(drawing, Zoo.ALL);
    }

    @Test
    void aFarTargetThatIsOutOfSightIsRefusedAlikeWhateverIsThere() {
        var match = board("""
                1sniper . . . 2I
                .       . . . .
                .       . . . .
                .       . . . .
                """).match();

        assertThat(match.check(FIRST, new Action(1, 4, 0)).orElseThrow().message())
                .isEqualTo("(4,0) is out of sight");
        assertThat(match.check(FIRST, new Action(1, 3, 0)).orElseThrow().message())
                .isEqualTo("(3,0) is out of sight");
        assertThat(match.check(FIRST, new Action(1, Integer.MAX_VALUE, Integer.MIN_VALUE))
                        .orElseThrow()
                        .message())
                .endsWith("is off the map");
    }

    @Test
    void aConditionSeesOnlyWhatThePlayerSees() {
        UnitType coward = UnitType.named("coward")
                .abilities(onItself("rest", unit -> {})
                        .onlyIf(unit -> unit.within(9).isEmpty()
                                && unit.cell().offset(3, 0).piece().isEmpty()
                                && !unit.cell().offset(2, 0).isFree()));

        Board board = Board.of("""
                1C . . 2I
                .  . . .
                .  . . .
                .  . . .
                """, List.<UnitPlugin>of(() -> coward));

        assertThat(board.unitAt(0, 0).validActions()).containsExactly(Direction.STAY);
    }

    @Test
    void anEffectReachesIntoTheFogThoughItsPreviewDoesNot() {
        Board board = board("""
                1mortar . . . 2I
                .       . . . 2tank
                .       . . . .
                .       . . . .
                """);
        assertThat(CellWar.changes(board.match().observe(FIRST).view(), new Action(1, 3, 0)))
                .isEmpty();
        board.match().listen(FIRST, heard::add);

        board.play(0, 0, 3, 0);

        assertThat(board.match().reveal().otherUnits()).hasSize(2);
        assertThat(board.unitAt(4, 1).unitType().attributes()).isEqualTo(Map.of("hp", 1L));
        assertThat(heard).isEmpty();
    }

    @Test
    void anAttackerStaysPutIfTheDefenderOutlivesTheHit() {
        board("""
                1I 2tank . .
                1I .     . .
                .  .     . .
                .  .     . 2I
                """).play(0, 0, 1, 0).play(0, 1, 1, -1).assertMap("""
                1I 1I . .
                .  .  . .
                .  .  . .
                .  .  . 2I
                """);
    }

    @Test
    void theFirstItemOfAMenuIsAPlainActionAndTheOthersAreChoices() {
        Board board = board("""
                1builder . . .
                .        . . .
                .        . . .
                .        . . 2I
                """);

        assertThat(board.unitAt(0, 0).orders())
                .filteredOn(order -> order.dx() == 1 && order.dy() == 0)
                .extracting(order -> Json.tree(order).toString())
                .containsExactly(
                        "{\"ability\":\"make_tank\",\"dx\":1,\"dy\":0,\"move\":{\"type\":\"action\",\"unit_id\":1,\"dx\":1,\"dy\":0}}",
                        "{\"ability\":\"make_rock\",\"dx\":1,\"dy\":0,\"move\":{\"type\":\"choice\",\"unit_id\":1,\"dx\":1,\"dy\":0,\"ability\":\"make_rock\"}}",
                        "{\"ability\":\"make_fortress\",\"dx\":1,\"dy\":0,\"move\":{\"type\":\"choice\",\"unit_id\":1,\"dx\":1,\"dy\":0,\"ability\":\"make_fortress\"}}");
        assertThat(board.match()
                        .check(FIRST, new Choice(1, 1, 0, "make_tea"))
                        .orElseThrow()
                        .message())
                .isEqualTo("a builder has no choice 'make_tea' at 1,0");
        board.play(0, 0, 1, 0, "make_fortress").assertMap("""
                1B 1X 1X .
                .  1X 1X .
                .  .  .  .
                .  .  .  2I
                """);
    }

    @Test
    void aLargeUnitAttacksAllThatIsInItsWay() {
        board("""
                1X 1X 2I .
                1X 1X 2I .
                .  .  .  .
                .  .  .  2I
                """).play(0, 0, 1, 0).assertMap("""
                . 1X 1X .
                . 1X 1X .
                . .  .  .
                . .  .  2I
                """);
    }

    @Test
    void aLargeUnitIsSeenAndAttackedInAnyOfItsCells() {
        Board board = board("""
                2X 2X .  .
                2X 2X .  .
                .  .  1I .
                .  .  .  2I
                """).assertView(FIRST, """
                ? ?  ?  ?
                ? 2X .  .
                ? .  1I .
                ? .  .  2I
                """);
        assertThat(Json.tree(board.match().observe(FIRST).view().otherUnits().get(0)))
                .hasToString(
                        "{\"id\":2,\"owner\":2,\"unit_type\":{\"Fortress\":{\"size\":2}},\"position\":{\"x\":0,\"y\":0},\"visible\":true}");

        board.play(2, 2, -1, -1).assertMap("""
                . .  . .
                . 1I . .
                . .  . .
                . .  . 2I
                """);
    }

    @Test
    void aNeutralVillageIsCapturedAndMakesUnitsFromTheNextTurn() {
        Board board = board("""
                1I 0village . .
                .  .  . .
                .  .  . .
                .  .  . 2tower
                """);

        board.play(0, 0, 1, 0).endTurn().endTurn().play(1, 0, 1, 0, "make_infantry");

        assertThat(board.unitAt(1, 0).unitType().type()).isSameAs(Zoo.VILLAGE);
        assertThat(board.unitAt(2, 0).owner()).isEqualTo(FIRST);
    }

    @Test
    void capturingTheLastEnemyWinsAndTellsItsOwner() {
        Board board = board("""
                1priest 2F2 . .
                .       .   . .
                .       .   . .
                .       .   . 0rock
                """);
        board.match().listen(SECOND, heard::add);

        board.play(0, 0, 1, 0);

        assertThat(board.unitAt(1, 0).unitType()).hasToString("F2");
        assertThat(heard).first().isEqualTo(new UnitLost(SECOND, 2, new Position(1, 0)));
        assertThat(board.match().reveal().winner()).isEqualTo(FIRST);
    }

    @Test
    void cargoKeepsItsLevelAndIsASecretFromTheEnemy() {
        Board board = board("""
                1F2 1U . .
                .   .  2tower .
                .   .  . .
                .   .  . .
                """);
        board.match().listen(FIRST, heard::add);

        board.play(1, 0, -1, 0, "load");

        assertThat(heard).containsExactly(new UnitLoaded(FIRST, 1, new Position(0, 0)));
        assertThat(Json.tree(board.unitAt(1, 0)).get("cargo"))
                .hasToString("[{\"Fortification\":{\"turns_standing\":2}}]");
        assertThat(Json.tree(board.match().observe(SECOND).view()).toString()).doesNotContain("Fortification");
        assertThat(board.play(1, 0, 1, 0, "unload").unitAt(2, 0).unitType()).hasToString("F2");
    }

    @Test
    void minesSetEachOtherOffInWavesAndSpareObstacles() {
        board("""
                1I 0mine 0mine 2I
                .  0rock .     .
                .  .     .     .
                1I .     .     2I
                """).play(0, 0, 1, 0).assertMap("""
                .  .     . .
                .  0rock . .
                .  .     . .
                1I .     . 2I
                """);
    }

    @Test
    void actionsAreGivenInThisTurnAndTakenFromTheNext() {
        Board board = board("""
                1O 1I 2I .
                1O .  .  .
                .  .  .  .
                .  .  .  .
                """);

        board.play(1, 0, 0, 0)
                .play(0, 0, 1, 0, "urge")
                .play(1, 0, 0, 0)
                .play(0, 1, 2, -1, "pin")
                .endTurn();

        assertThat(board.unitAt(1, 0).unitType()).hasToString("F2");
        assertThat(board.match().observe(SECOND).moves()).containsExactly(CellWarMove.END_TURN);
    }

    @Test
    void aNeutralThingReactsOnceARoundAndMayPutTheMoverOut() {
        Board board = board("""
                1tank 0volcano . .
                .     .        . .
                .     .        . .
                2tower .       . 3tower
                """);
        assertThat(board.unitAt(0, 0).unitType().attributes()).containsEntry("hp", 1L);

        board.play(0, 0, 0, 1).endTurn().endTurn().endTurn();

        assertThat(board.match().toAct()).isEqualTo(SECOND);
        assertThat(board.match().round()).isEqualTo(2);
    }

    @Test
    void theTerminalShowsWhatTheGridCannotAndAsksWhichActionIsMeant() {
        Board board = board("""
                1builder 0rock . .
                0rock    .     . .
                2tank    0rock . .
                .        .     . .
                """);
        CellWar rules = (CellWar) board.match().rules();
        Typist person = new Typist();

        CellWarMove move = rules.ask(board.match().observe(FIRST), person.typing("", "1,1", "1,1 tea", "1, 1 Rock"));

        assertThat(move).isEqualTo(new Choice(1, 1, 1, "make_rock"));
        assertThat(person.said())
                .contains("   1,1   make_rock at 1,1: new 0R at 1,1", "after 1,1 name one of make_tank, make_rock");
        assertThat(rules.render(board.match().observe(FIRST).view(), Ink.PLAIN))
                .contains("0  1B   0R   .    ?", "2T at 0,2: tank, hp 2\n0R: rock\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0:rock@10,4                | units: 0:rock@10,4 is outside the 10x10 map
            0:lake@9,4                 | units: 0:lake@9,4 is outside the 10x10 map
            0:rock@4,4 0:rock@4,4      | units: 0:rock@4,4 and 0:rock@4,4 would both start at (4,4) on the 10x10 map
            0:rock@1,1                 | units: 1:infantry@1,1 and 0:rock@1,1 would both start at (1,1) on the 10x10 map
            1:fortress@3,3 2:tank@4,4  | units: 1:fortress@3,3 and 2:tank@4,4 would both start at (4,4) on the 10x10 map
            0:infantry@4,4             | units: 0:infantry@4,4 cannot be neutral; give it to a player
            1:rock@4,4                 | units: 1:rock@4,4 is always neutral; write 0 for its player
            """)
    void aBadSetUpIsNamed(String units, String message) {
        assertThatThrownBy(() -> new CellWar(CellWarOptions.DEFAULT.withUnits(units), Zoo.ALL))
                .isInstanceOf(BadInputException.class)
                .hasMessage(message);
    }

    @Test
    void aDrawingThatDiffersFails() {
        String drawing = "1I . . .\n. . . .\n. . . .\n. . . 2I\n";

        assertThatThrownBy(() -> board(drawing).play(0, 0, 0, 0).assertMap(drawing))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("1F1");
    }
}
