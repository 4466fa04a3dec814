package dev.cellwar.rules.cellwar;

import static dev.cellwar.rules.cellwar.CellWarOptions.DEFAULT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Match;
import dev.cellwar.core.Seat;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.rules.cellwar.CellWarView.OtherUnit;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** What search supposes to be in the fog, and what it does with a win in sight. */
class GuessesTest {
    private final Chance random = Chance.seeded(1);

    private List<OtherUnit> guess(Match<CellWarMove, CellWarView> match) {
        return match.observe(match.toAct()).imagine(random).reveal().otherUnits();
    }

    private void playUntil(Match<CellWarMove, CellWarView> match, int round, Seat mover) {
        while (match.round() < round || match.toAct() != mover) {
            match.play(match.toAct(), match.observe(match.toAct()).sample(random));
        }
    }

    @Test
    void beforeAnyMoveAGuessIsTheSetUp() {
        for (CellWarOptions options : List.of(
                DEFAULT,
                DEFAULT.withPlayers(5),
                DEFAULT.withUnits("2:fortification2@7,7 2:factory@9,9 1:infantry@0,0 2:infantry@2,0"))) {
            var match = Match.start(new CellWar(options), 0);

            assertThat(guess(match)).isEqualTo(match.reveal().otherUnits());
        }
    }

    @Test
    void afterOneTurnTheGuessesAreTheNineThingsThatCanHaveHappened() {
        Set<List<OtherUnit>> real = new HashSet<>();
        Set<List<OtherUnit>> guessed = new HashSet<>();
        for (int i = 0; i < 100; i++) {
            var match = Match.start(new CellWar(), 0);
            playUntil(match, 1, Seat.SECOND);
            real.add(match.reveal().otherUnits());
            guessed.add(guess(match));
        }

        assertThat(guessed).hasSize(9).isEqualTo(real);
    }

    @Test
    void nobodyIsGuessedFurtherThanItCanHaveWalked() {
        var match = Match.start(new CellWar(DEFAULT.withSize(30, 30)), 0);
        for (int round = 2; round < 10; round++) {
            playUntil(match, round, Seat.FIRST);
            Set<Integer> distances = new HashSet<>();
            for (int i = 0; i < 100; i++) {
                Position cell = guess(match).get(1).position();
                distances.add(Math.max(Math.abs(cell.x() - 28), Math.abs(cell.y() - 28)));
            }

            assertThat(distances).contains(round - 1).doesNotContain(round).hasSizeLessThanOrEqualTo(round);
        }
    }

    @Test
    void aFactoryOutOfContactStandsAndHasMadeAnInfantryEachTurn() {
        var match = Match.start(new CellWar(DEFAULT.withSize(30, 30).withUnits("2:factory@25,25")), 0);
        playUntil(match, 4, Seat.FIRST);

        assertThat(guess(match))
                .filteredOn(unit -> unit.owner() == Seat.SECOND)
                .hasSize(4)
                .contains(match.reveal().otherUnits().get(1));
    }

    @Test
    void searchTakesTheLastEnemyAmongManyMoves() {
        StringBuilder units = new StringBuilder("2:infantry@9,9 1:infantry@8,8");
        for (int i = 0; i < 20; i++) {
            units.append(" 1:infantry@" + 2 * (i % 5) + "," + 2 * (i / 5));
        }
        for (int seed = 0; seed < 5; seed++) {
            var match = Match.start(new CellWar(DEFAULT.withUnits(units.toString())), 0);

            match.play(Seat.FIRST, Bots.<CellWarMove, CellWarView>mcts(seed, 20).choose(match.observe(Seat.FIRST)));

            assertThat(match.isOver()).isTrue();
        }
    }

    @Test
    void searchKeepsItsLastUnitOutOfAnEnemysReach() {
        for (int seed = 0; seed < 20; seed++) {
            var match = Match.start(new CellWar(DEFAULT.withUnits("1:fortification@4,4 2:infantry@6,4")), 0);

            var move = (CellWarMove.Action)
                    Bots.<CellWarMove, CellWarView>mcts(seed, 1).choose(match.observe(Seat.FIRST));

            assertThat(move.dx()).isLessThan(1);
        }
    }
}
