package dev.cellwar.rules.seabattle.fleet;

import static dev.cellwar.rules.seabattle.Boards.CLASSIC;
import static dev.cellwar.rules.seabattle.Boards.assertLegal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Chance;
import dev.cellwar.core.Match;
import dev.cellwar.core.Seat;
import dev.cellwar.rules.seabattle.Boards;
import dev.cellwar.rules.seabattle.Cell;
import dev.cellwar.rules.seabattle.SeaBattle;
import dev.cellwar.rules.seabattle.SeaBattleMove;
import dev.cellwar.rules.seabattle.SeaBattleOptions;
import dev.cellwar.rules.seabattle.Ship;
import dev.cellwar.rules.seabattle.grid.Grid;
import dev.cellwar.rules.seabattle.grid.Ships;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AutomaticFleetTest {
    private static SeaBattleOptions copies(int side, int count, int length, boolean touching) {
        return CLASSIC.withSize(side, side)
                .withShipsMayTouch(touching)
                .withFleet(Collections.nCopies(count, length).toArray(Integer[]::new));
    }

    @Test
    void automaticFleetsAreLegalAndVaried() {
        for (SeaBattleOptions options : Boards.VARIED) {
            SeaBattle rules = new SeaBattle(options);
            Set<List<Ship>> fleets = new HashSet<>();
            for (int seed = 0; seed < 100; seed++) {
                var match = Match.start(rules, seed);
                match.play(Seat.FIRST, new SeaBattleMove.AutoPlace());
                assertLegal(options, match.reveal().own().ships());
                fleets.add(match.reveal().own().ships());
            }
            assertThat(fleets).hasSizeGreaterThan(50);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "9, 25, 1, false",
        "26, 169, 1, false",
        "26, 13, 26, false",
        "5, 6, 2, false",
        "26, 338, 2, true",
        "26, 676, 1, true",
        "5, 8, 3, true",
        "10, 24, 4, true"
    })
    void theTightestFleetsAreFitted(int side, int count, int length, boolean touching) {
        SeaBattleOptions options = copies(side, count, length, touching);
        assertLegal(options, new SeaBattle(options).randomFleet(Chance.seeded(1)));
    }

    @Test
    void anyFleetThatWasPackedOntoABoardIsFittedAgain() {
        Chance random = Chance.seeded(2);
        for (int trial = 0; trial < 60; trial++) {
            Grid grid = Grid.of(5 + random.below(22), 5 + random.below(22), trial % 2 == 0);
            int longest = 2 + random.below(10);
            List<Ship> packed = new ArrayList<>();
            for (int tries = 0; tries < 8 * grid.area(); tries++) {
                Cell first = grid.cell(tries / 8);
                Ship ship = new Ship(first.x(), first.y(), 1 + random.below(longest), random.below(2) == 0);
                if (grid.contains(ship)
                        && packed.stream().noneMatch(other -> Ships.areWithin(grid.margin(), other, ship))) {
                    packed.add(ship);
                }
            }
            SeaBattleOptions options = CLASSIC.withSize(grid.width(), grid.height())
                    .withShipsMayTouch(grid.margin() == 0)
                    .withFleet(packed.stream().map(Ship::length).toArray(Integer[]::new));
            assertLegal(options, new SeaBattle(options).randomFleet(random));
        }
    }

    @ParameterizedTest
    @CsvSource({"10, 26, 1, false", "26, 170, 1, false", "5, 1, 6, false", "5, 26, 1, true", "6, 9, 4, true"})
    void aFleetThatCannotFitIsRefusedWithTheOptions(int side, int count, int length, boolean touching) {
        assertThatThrownBy(() -> new SeaBattle(copies(side, count, length, touching)))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("fleet: there is no way to fit ");
    }

    @Test
    void theRefusalNamesTheFleetAndTheBoard() {
        assertThatThrownBy(() -> new SeaBattle(CLASSIC.withSize(6, 6)))
                .hasMessage("fleet: there is no way to fit a ship of 4 cells, 2 ships of 3 cells, 3 ships of 2 cells,"
                        + " 4 ships of 1 cell on the 6x6 board without touching;"
                        + " use fewer or shorter ships, or a larger board");
    }

    @Test
    void aSearchThatRunsOutOfStepsDoesNotClaimAProof() {
        assertThatThrownBy(() -> new SeaBattle(copies(26, 169, 4, true))).hasMessageStartingWith("fleet: found no way");
    }
}
