package dev.cellwar.rules.cellwar;

import static dev.cellwar.rules.cellwar.CellWarMove.END_TURN;
import static dev.cellwar.rules.cellwar.Direction.EAST;
import static dev.cellwar.rules.cellwar.Direction.NORTH;
import static dev.cellwar.rules.cellwar.Direction.SOUTH;
import static dev.cellwar.rules.cellwar.Direction.SOUTH_EAST;
import static dev.cellwar.rules.cellwar.Direction.STAY;
import static dev.cellwar.rules.cellwar.DrawnMatch.BLUE;
import static dev.cellwar.rules.cellwar.DrawnMatch.GREEN;
import static dev.cellwar.rules.cellwar.DrawnMatch.RED;
import static dev.cellwar.rules.cellwar.DrawnMatch.position;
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
        DrawnMatch game = position(SKIRMISH);

        assertThat(CellWar.preview(game.view(BLUE), game.action(0, 0, EAST)))
                .isEqualTo(new Preview(List.of(1), List.of(2), List.of()));
        assertThat(CellWar.preview(game.view(BLUE), game.action(0, 1, EAST)).destroyed())
                .containsExactly(game.action(1, 1, STAY).unitId());
    }

    @Test
    void aVectorLongerThanOneIsRefused() {
        DrawnMatch game = position(SKIRMISH);

        assertThat(game.refusal(BLUE, new Action(1, 2, 0))).isEqualTo("InvalidAction");
        assertThat(game.refusal(BLUE, new Action(1, Integer.MIN_VALUE, 0))).isEqualTo("InvalidAction");
    }

    @Test
    void aFortificationThatIsRefusedAMoveStaysOne() {
        DrawnMatch game = position(SKIRMISH);

        assertThat(game.refusal(BLUE, game.action(0, 1, NORTH))).isEqualTo("InvalidAction");
        game.hasBoard(SKIRMISH);
    }

    @Test
    void eachRefusalHasItsCode() {
        DrawnMatch game = position(SKIRMISH).play(0, 0, STAY);

        assertThat(game.refusal(BLUE, game.action(0, 0, STAY))).isEqualTo("UnitAlreadyActed");
        assertThat(game.refusal(BLUE, game.action(1, 1, STAY))).isEqualTo("UnitNotFound");
        assertThat(game.refusal(BLUE, new Action(99, STAY))).isEqualTo("UnitNotFound");
        assertThat(game.refusal(BLUE, game.action(0, 1, Direction.WEST))).isEqualTo("InvalidAction");
        assertThat(game.refusal(BLUE, END_TURN)).isEqualTo("InvalidAction");
        assertThat(game.refusal(RED, game.action(1, 1, STAY))).isEqualTo("NotYourTurn");
    }

    @Test
    void aFactoryActsLastAndItsInfantryHasTheNextIdAndHasActed() {
        DrawnMatch game = position(SKIRMISH);
        assertThat(game.refusal(BLUE, game.action(0, 3, EAST))).isEqualTo("InvalidAction");

        game.play(0, 0, STAY).play(0, 1, STAY).play(2, 1, STAY);
        assertThat(game.refusal(BLUE, game.action(0, 3, STAY))).isEqualTo("InvalidAction");
        assertThat(game.refusal(BLUE, END_TURN)).isEqualTo("InvalidAction");
        game.play(0, 3, EAST);

        assertThat(game.action(1, 3, STAY).unitId()).isEqualTo(8);
        assertThat(game.match().observe(BLUE).moves()).containsExactly(END_TURN);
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
        DrawnMatch game = position("""
                1A 2I . .
                2I .  . .
                .  .  . .
                .  .  . .
                """);
        assertThat(CellWar.preview(game.view(BLUE), game.action(0, 0, SOUTH_EAST))
                        .blocked())
                .containsExactly(1);

        game.play(0, 0, SOUTH_EAST).endTurn().hasBoard("""
                .  2I . .
                2I 1I . .
                .  .  . .
                .  .  . .
                """);
    }

    @Test
    void aPlayerWithNoUnitsIsOutAtOnceAndIsSkipped() {
        DrawnMatch game = position("""
                1I 2F1 . .
                .  .   . .
                .  .   . .
                .  .   . 3I
                """).play(0, 0, EAST);
        assertThat(game.match().toAct()).isEqualTo(RED);

        game.play(1, 0, STAY).endTurn();
        assertThat(game.match().toAct()).isEqualTo(GREEN);
        game.play(3, 3, STAY).endTurn();

        assertThat(game.match().toAct()).isEqualTo(RED);
        assertThat(game.match().round()).isEqualTo(2);
    }

    @Test
    void theLastPlayerLeftWinsInMidTurn() {
        DrawnMatch game = position("""
                1I 2I . .
                .  .  . .
                .  .  . .
                .  .  . 1I
                """).play(0, 0, EAST);

        assertThat(game.view(RED).winner()).isEqualTo(BLUE);
        assertThat(game.view(BLUE).readyUnits()).isEmpty();
        assertThat(game.refusal(BLUE, game.action(3, 3, STAY))).isEqualTo("GameOver");
    }

    @Test
    void theLimitOfRoundsStopsAMatchAsUnfinished() {
        DrawnMatch game = new DrawnMatch(Match.start(new CellWar(CellWarOptions.DEFAULT.withMaxRounds(1)), 0));

        game.play(1, 1, STAY).endTurn().play(8, 8, STAY);
        assertThat(game.match().isOver()).isFalse();
        game.endTurn();

        assertThat(game.match().outcome().map(Outcome::kind)).contains(Outcome.Kind.UNFINISHED);
        assertThat(game.view(BLUE).round()).isEqualTo(1);
    }
}
