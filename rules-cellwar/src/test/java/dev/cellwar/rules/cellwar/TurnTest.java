package dev.cellwar.rules.cellwar;

import static dev.cellwar.rules.cellwar.CellWarMove.END_TURN;
import static dev.cellwar.rules.cellwar.Direction.EAST;
import static dev.cellwar.rules.cellwar.Direction.NORTH;
import static dev.cellwar.rules.cellwar.Direction.SOUTH;
import static dev.cellwar.rules.cellwar.Direction.SOUTH_EAST;
import static dev.cellwar.rules.cellwar.Direction.STAY;
import static dev.cellwar.rules.cellwar.Table.BLUE;
import static dev.cellwar.rules.cellwar.Table.GREEN;
import static dev.cellwar.rules.cellwar.Table.RED;
import static dev.cellwar.rules.cellwar.Table.position;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Match;
import dev.cellwar.core.Outcome;
import dev.cellwar.rules.cellwar.CellWarMove.Action;
import java.util.List;
import org.junit.jupiter.api.Test;

class TurnTest {
    private static final String SKIRMISH = """
            1I  2F2 .  .
            1F1 2I  1I .
            .   .   2A .
            1A  .   .  .
            """;

    @Test
    void stayingClimbsFromInfantryToFactory() {
        position("""
                1I 1F1 1F2 1F3
                .  .   .   .
                .  .   .   .
                .  .   .   2I
                """)
                .play(0, 0, STAY)
                .play(1, 0, STAY)
                .play(2, 0, STAY)
                .play(3, 0, STAY)
                .endTurn()
                .hasBoard("""
                1F1 1F2 1F3 1A
                .   .   .   .
                .   .   .   .
                .   .   .   2I
                """);
    }

    @Test
    void anAttackerDiesOnAFortificationAndBreaksItButDestroysAnythingElse() {
        position(SKIRMISH).play(0, 0, EAST).play(0, 1, EAST).play(2, 1, SOUTH).hasBoard("""
                .  2I .  .
                .  1I .  .
                .  .  1I .
                1A .  .  .
                """);
    }

    @Test
    void aPreviewNamesWhoWouldDieOrBreak() {
        Table table = position(SKIRMISH);

        assertThat(CellWar.preview(table.view(BLUE), table.action(0, 0, EAST)))
                .isEqualTo(new Preview(List.of(1), List.of(2), List.of()));
        assertThat(CellWar.preview(table.view(BLUE), table.action(0, 1, EAST)).destroyed())
                .containsExactly(table.action(1, 1, STAY).unitId());
    }

    @Test
    void aVectorLongerThanOneIsRefused() {
        Table table = position(SKIRMISH);

        assertThat(table.refusal(BLUE, new Action(1, 2, 0))).isEqualTo("InvalidAction");
        assertThat(table.refusal(BLUE, new Action(1, Integer.MIN_VALUE, 0))).isEqualTo("InvalidAction");
    }

    @Test
    void aFortificationThatIsRefusedAMoveStaysOne() {
        Table table = position(SKIRMISH);

        assertThat(table.refusal(BLUE, table.action(0, 1, NORTH))).isEqualTo("InvalidAction");
        table.hasBoard(SKIRMISH);
    }

    @Test
    void eachRefusalHasItsCode() {
        Table table = position(SKIRMISH).play(0, 0, STAY);

        assertThat(table.refusal(BLUE, table.action(0, 0, STAY))).isEqualTo("UnitAlreadyActed");
        assertThat(table.refusal(BLUE, table.action(1, 1, STAY))).isEqualTo("UnitNotFound");
        assertThat(table.refusal(BLUE, new Action(99, STAY))).isEqualTo("UnitNotFound");
        assertThat(table.refusal(BLUE, table.action(0, 1, Direction.WEST))).isEqualTo("InvalidAction");
        assertThat(table.refusal(BLUE, END_TURN)).isEqualTo("InvalidAction");
        assertThat(table.refusal(RED, table.action(1, 1, STAY))).isEqualTo("NotYourTurn");
    }

    @Test
    void aFactoryActsLastAndItsInfantryHasTheNextIdAndHasActed() {
        Table table = position(SKIRMISH);
        assertThat(table.refusal(BLUE, table.action(0, 3, EAST))).isEqualTo("InvalidAction");

        table.play(0, 0, STAY).play(0, 1, STAY).play(2, 1, STAY);
        assertThat(table.refusal(BLUE, table.action(0, 3, STAY))).isEqualTo("InvalidAction");
        assertThat(table.refusal(BLUE, END_TURN)).isEqualTo("InvalidAction");
        table.play(0, 3, EAST);

        assertThat(table.action(1, 3, STAY).unitId()).isEqualTo(8);
        assertThat(table.match().observe(BLUE).moves()).containsExactly(END_TURN);
    }

    @Test
    void twoBlockedNeighbouringFactoriesNeedNotActAndBothDie() {
        position("""
                1A 1A 2I .
                2I 2I 2I .
                .  .  .  .
                .  .  .  1I
                """).play(3, 3, STAY).endTurn().hasBoard("""
                .  .  2I .
                2I 2I 2I .
                .  .  .  .
                .  .  .  1F1
                """);
    }

    @Test
    void aFactoryThatFillsItsOwnLastCellDies() {
        Table table = position("""
                1A 2I . .
                2I .  . .
                .  .  . .
                .  .  . .
                """);
        assertThat(CellWar.preview(table.view(BLUE), table.action(0, 0, SOUTH_EAST))
                        .blocked())
                .containsExactly(1);

        table.play(0, 0, SOUTH_EAST).endTurn().hasBoard("""
                .  2I . .
                2I 1I . .
                .  .  . .
                .  .  . .
                """);
    }

    @Test
    void aPlayerWithNoUnitsIsOutAtOnceAndIsSkipped() {
        Table table = position("""
                1I 2F1 . .
                .  .   . .
                .  .   . .
                .  .   . 3I
                """).play(0, 0, EAST);
        assertThat(table.match().toAct()).isEqualTo(RED);

        table.play(1, 0, STAY).endTurn();
        assertThat(table.match().toAct()).isEqualTo(GREEN);
        table.play(3, 3, STAY).endTurn();

        assertThat(table.match().toAct()).isEqualTo(RED);
        assertThat(table.match().round()).isEqualTo(2);
    }

    @Test
    void theLastPlayerLeftWinsInMidTurn() {
        Table table = position("""
                1I 2I . .
                .  .  . .
                .  .  . .
                .  .  . 1I
                """).play(0, 0, EAST);

        assertThat(table.view(RED).winner()).isEqualTo(BLUE);
        assertThat(table.view(BLUE).readyUnits()).isEmpty();
        assertThat(table.refusal(BLUE, table.action(3, 3, STAY))).isEqualTo("GameOver");
    }

    @Test
    void theLimitOfRoundsStopsAMatchAsUnfinished() {
        Table table = new Table(Match.start(new CellWar(CellWarOptions.DEFAULT.withMaxRounds(1)), 0));

        table.play(1, 1, STAY).endTurn().play(8, 8, STAY);
        assertThat(table.match().isOver()).isFalse();
        table.endTurn();

        assertThat(table.match().outcome().map(Outcome::kind)).contains(Outcome.Kind.UNFINISHED);
        assertThat(table.view(BLUE).round()).isEqualTo(1);
    }
}
