package dev.cellwar.rules.cellwar;

import static dev.cellwar.rules.cellwar.Direction.EAST;
import static dev.cellwar.rules.cellwar.Direction.SOUTH;
import static dev.cellwar.rules.cellwar.Direction.STAY;
import static dev.cellwar.rules.cellwar.Direction.WEST;
import static dev.cellwar.rules.cellwar.DrawnMatch.BLUE;
import static dev.cellwar.rules.cellwar.DrawnMatch.RED;
import static dev.cellwar.rules.cellwar.DrawnMatch.position;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.Context;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.text.Ink;
import dev.cellwar.core.world.World;
import dev.cellwar.testkit.Law;
import dev.cellwar.testkit.Laws;
import dev.cellwar.testkit.Variant;
import org.junit.jupiter.api.Test;

class FogTest {
    private static final String MEETING = """
            . .  .  . .
            . 1I 2I . .
            . .  .  . .
            . .  .  . .
            """;

    @Test
    void cellsStayInSightUntilTheTurnEndsAndAreThenRememberedAsTheyWere() {
        position(MEETING)
                .play(1, 1, WEST)
                .shows(BLUE, """
                .  . .  ? ?
                1I . 2I ? ?
                .  . .  ? ?
                ?  ? ?  ? ?
                """)
                .endTurn()
                .play(2, 1, STAY)
                .shows(BLUE, """
                .  . (.)  ? ?
                1I . (2I) ? ?
                .  . (.)  ? ?
                ?  ? ?    ? ?
                """);
    }

    @Test
    void anEnemySeenTwiceIsListedOnceAsLastSeen() {
        DrawnMatch game = position(MEETING).play(1, 1, WEST).endTurn().play(2, 1, WEST);

        assertThat(game.view(BLUE).otherUnits()).singleElement().satisfies(unit -> {
            assertThat(unit.position()).isEqualTo(new Position(1, 1));
            assertThat(unit.visible()).isTrue();
        });
    }

    @Test
    void aDestroyedUnitDoesNotSeeWhatTookItsPlace() {
        position("""
                1I 2I . . .
                .  .  . . .
                .  .  . . .
                .  .  . . 2I
                """).play(0, 0, EAST).shows(RED, """
                (1I) (.) (.) ? ?
                (.)  (.) (.) ? ?
                ?    ?   ?   . .
                ?    ?   ?   . 2I
                """);
    }

    @Test
    void aViewHasTheWireFormat() {
        DrawnMatch game = position(MEETING)
                .play(1, 1, WEST)
                .endTurn()
                .play(2, 1, STAY)
                .endTurn()
                .play(0, 1, SOUTH)
                .endTurn();

        assertThat(Json.tree(game.view(RED)).toString())
                .startsWith(
                        "{\"player_id\":2,\"width\":5,\"height\":4,\"current_player\":2,\"round\":2,\"winner\":null,")
                .contains("[{\"Visible\":{\"Unit\":1}},{\"Visible\":\"Empty\"},")
                .contains("\"unit_type\":{\"Fortification\":{\"turns_standing\":1}},\"position\":{\"x\":2,\"y\":1},"
                        + "\"acted\":false,\"valid_actions\":[{\"dx\":-1,\"dy\":-1},")
                .contains(
                        "\"other_units\":[{\"id\":1,\"owner\":1,\"unit_type\":\"Infantry\",\"position\":{\"x\":0,\"y\":2},\"visible\":true}]");
        assertThat(Json.tree(game.view(BLUE)).toString()).contains("{\"LastKnown\":{\"Unit\":2}},\"Fog\"");
    }

    @Test
    void theDrawingMarksFogMemoryAndUnitsThatHaveActed() {
        DrawnMatch game = position(MEETING)
                .play(1, 1, WEST)
                .endTurn()
                .play(2, 1, STAY)
                .endTurn()
                .play(0, 1, SOUTH);

        assertThat(new CellWar().render(game.view(BLUE), Ink.PLAIN)).isEqualTo("""
                Round 2, player 1 to move
                     0    1    2    3    4
                  0  .    .    .    ?    ?
                  1  .    .    2I?  ?    ?
                  2  1I*  .    .    ?    ?
                  3  .    .    ?    ?    ?
                """);
    }

    @Test
    void discreetCatchesAViewThatListsUnseenEnemies() {
        var leaky = new Variant<>(new CellWar()) {
            @Override
            public CellWarView view(World<UnitType> world, Seat seat) {
                CellWarView fair = super.view(world, seat);
                return new CellWarView(
                        fair.playerId(),
                        fair.width(),
                        fair.height(),
                        fair.currentPlayer(),
                        fair.round(),
                        fair.winner(),
                        fair.tiles(),
                        fair.myUnits(),
                        new CellWar().reveal(world).otherUnits(),
                        fair.playersLeft());
            }
        };

        assertThatThrownBy(() -> Laws.of(leaky).check(Law.DISCREET)).hasMessageContaining("its view at /other_units");
    }

    @Test
    void discreetCatchesAnEventThatTellsEverybodyWhereAUnitIs() {
        var leaky = new Variant<>(new CellWar()) {
            @Override
            public World<UnitType> apply(World<UnitType> world, Seat seat, CellWarMove move, Context context) {
                context.emit(
                        Seats.ALL, Position.of(world.entities(seat, any -> true).get(0)));
                return super.apply(world, seat, move, context);
            }
        };

        assertThatThrownBy(() -> Laws.of(leaky).check(Law.DISCREET)).hasMessageContaining("the events that it hears");
    }
}
