package dev.cellwar.rules.cellwar.bots;

import static dev.cellwar.rules.cellwar.CellWarOptions.DEFAULT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Match;
import dev.cellwar.core.Seat;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.rules.cellwar.CellWar;
import dev.cellwar.rules.cellwar.CellWarMove;
import dev.cellwar.rules.cellwar.CellWarMove.Action;
import dev.cellwar.rules.cellwar.CellWarView;
import dev.cellwar.rules.cellwar.Position;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StrongBotTest {
    private static final CellWar RULES = new CellWar(DEFAULT.withMaxRounds(100));

    @ParameterizedTest
    @ValueSource(
            strings = {
                // A Fortification takes two attackers.
                "1:infantry@1,1 1:infantry@1,2 2:fortification2@2,1",
                // The unit that can reach both enemies must leave the nearer to the other.
                "1:infantry@2,1 1:infantry@0,1 2:infantry@1,2 2:infantry@3,2",
                "1:infantry@2,1 1:infantry@0,1 1:infantry@4,1 2:fortification1@1,2 2:factory@3,2"
            })
    void findsTheAttacksThatWinInOneTurn(String units) {
        for (int seed = 0; seed < 10; seed++) {
            assertThat(afterOneTurn(units, seed).winner()).isEqualTo(Seat.FIRST);
        }
    }

    @Test
    void wastesNoLoneAttackerOnAFortification() {
        assertThat(afterOneTurn("1:infantry@1,1 2:fortification1@2,1", 1).myUnits())
                .hasSize(1);
    }

    @Test
    void makesRoomForAFactory() {
        var view = afterOneTurn("1:factory@0,0 1:infantry@0,1 1:infantry@1,0 1:infantry@1,1", 1);

        assertThat(view.myUnits()).hasSize(5).anyMatch(KnownMap::isFactory);
    }

    @Test
    void remembersWhereAUnitWasLostOutOfSight() {
        var match = start("1:infantry@5,5 1:infantry@0,0 2:infantry@7,5");
        var sightings = new Sightings(match.observe(Seat.FIRST).view(), Weight.tuned());
        match.play(Seat.FIRST, new Action(1, 1, 0));
        match.play(Seat.FIRST, new Action(3, 1, 0));
        sightings.add(match.observe(Seat.FIRST).view());
        match.play(Seat.FIRST, CellWarMove.END_TURN);
        match.play(Seat.SECOND, new Action(2, -1, 0));
        match.play(Seat.SECOND, CellWarMove.END_TURN);

        sightings.add(match.observe(Seat.FIRST).view());

        assertThat(sightings.trace(sightings.grid.cell(new Position(6, 5)))).isEqualTo(1);
        assertThat(sightings.trace(sightings.grid.cell(new Position(8, 5)))).isStrictlyBetween(0.0, 0.5);
        assertThat(sightings.trace(sightings.grid.cell(new Position(0, 9)))).isZero();
    }

    @ParameterizedTest
    @CsvSource({"4, 4, 2", "5, 16, 2", "9, 9, 4"})
    void winsOnOtherMapsWhenMadeAnewForEachMove(int width, int height, int players) {
        CellWar rules = RULES.with(RULES.options().withSize(width, height).withPlayers(players));
        Chance seeds = Chance.seeded(1);
        var strong = Bots.factory(rules, "strong");
        var random = Bots.named(rules, "random", 1);
        Bot<CellWarMove, CellWarView> forgetful =
                observation -> strong.apply(seeds.below(1_000_000)).choose(observation);

        var outcome = Bots.playOut(
                Match.start(rules, 0),
                List.of(forgetful, random, random, random).subList(0, players));

        assertThat(outcome.winner()).contains(Seat.FIRST);
    }

    @Test
    void playsLegallyAfterGoingBackAndAfterMovesThatItDidNotChoose() {
        var match = Match.start(RULES, 0);
        var bots = List.of(Bots.named(RULES, "strong", 1), Bots.named(RULES, "strong", 2));
        Chance random = Chance.seeded(3);
        for (int move = 0; move < 600 && !match.isOver(); move++) {
            var observation = match.observe(match.toAct());
            CellWarMove chosen = bots.get(match.toAct().index()).choose(observation);
            assertThat(observation.moves()).contains(chosen);
            match.play(match.toAct(), random.below(10) == 0 ? observation.sample(random) : chosen);
            for (int back = move % 25 == 24 ? random.below(12) : 0; back > 0; back--) {
                match.undo();
            }
        }
        assertThat(match.round()).isGreaterThan(12);
    }

    private static Match<CellWarMove, CellWarView> start(String units) {
        return Match.start(RULES.with(DEFAULT.withUnits(units)), 0);
    }

    private static CellWarView afterOneTurn(String units, long seed) {
        var match = start(units);
        var bot = Bots.named(match.rules(), "strong", seed);
        while (!match.isOver() && match.toAct() == Seat.FIRST) {
            match.play(Seat.FIRST, bot.choose(match.observe(Seat.FIRST)));
        }
        return match.observe(Seat.FIRST).view();
    }
}
