package dev.cellwar.examples.units;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Match;
import dev.cellwar.core.Seat;
import dev.cellwar.rules.cellwar.CellWar;
import dev.cellwar.rules.cellwar.CellWarOptions;
import dev.cellwar.rules.cellwar.Position;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScoutTest {
    @Test
    void aScoutSeesThreeCellsFarAndInfantryDoesNot() {
        String enemies = " 2:infantry@4,1 2:infantry@5,1";

        assertThat(enemiesSeen("1:scout@1,1" + enemies)).containsExactly(new Position(4, 1));
        assertThat(enemiesSeen("1:infantry@1,1" + enemies)).isEmpty();
    }

    private static List<Position> enemiesSeen(String units) {
        var match = Match.start(new CellWar(CellWarOptions.DEFAULT.withUnits(units)), 1);
        return match.observe(Seat.FIRST).view().otherUnits().stream()
                .map(unit -> unit.position())
                .toList();
    }
}
