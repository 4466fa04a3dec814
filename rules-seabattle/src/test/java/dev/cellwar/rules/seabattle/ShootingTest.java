package dev.cellwar.rules.seabattle;

import static dev.cellwar.core.Seat.FIRST;
import static dev.cellwar.core.Seat.SECOND;
import static dev.cellwar.rules.seabattle.Boards.CLASSIC;
import static dev.cellwar.rules.seabattle.Boards.FLEET;
import static dev.cellwar.rules.seabattle.Boards.SMALL;
import static dev.cellwar.rules.seabattle.Boards.battle;
import static dev.cellwar.rules.seabattle.Boards.heardBy;
import static dev.cellwar.rules.seabattle.Boards.ships;
import static dev.cellwar.rules.seabattle.Boards.shoot;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Departure;
import dev.cellwar.core.Match;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.Refusal;
import dev.cellwar.core.RefusedException;
import dev.cellwar.rules.seabattle.SeaBattleEvent.Result;
import dev.cellwar.rules.seabattle.SeaBattleEvent.ShotFired;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ShootingTest {
    private final Match<SeaBattleMove, SeaBattleView> match = battle(CLASSIC, FLEET);
    private final List<Record> heard = heardBy(match, SECOND);

    private SeaBattleView view() {
        return match.observe(FIRST).view();
    }

    @Test
    void aHitKeepsTheTurnAndAMissPassesIt() {
        shoot(match, "A1");
        assertThat(match.toAct()).isEqualTo(FIRST);
        shoot(match, "A2");
        assertThat(match.toAct()).isEqualTo(SECOND);
        assertThat(heard)
                .containsExactly(
                        new ShotFired(FIRST, 0, 0, Result.HIT, Optional.empty(), List.of()),
                        new ShotFired(FIRST, 0, 1, Result.MISS, Optional.empty(), List.of()));
    }

    @Test
    void aHitPassesTheTurnIfTheOptionsSaySo() {
        var alternating = battle(CLASSIC.withHitShootsAgain(false), FLEET);
        shoot(alternating, "A1");
        assertThat(alternating.toAct()).isEqualTo(SECOND);
    }

    @Test
    void theSameCellOfAShipShotTwiceIsOneHit() {
        shoot(match, "A5");
        assertThat(match.check(FIRST, SeaBattleMove.shoot("A5")))
                .contains(new Refusal("AlreadyShot", "A5 has already been shot"));
        assertThatThrownBy(() -> shoot(match, "A5")).isInstanceOf(RefusedException.class);
        assertThat(view().enemyAt(0, 4)).isEqualTo(Mark.HIT);
        assertThat(view().enemy().sunk()).isEmpty();
        assertThat(match.toAct()).isEqualTo(FIRST);
    }

    @Test
    void aShotOffTheBoardIsRefusedAndTheTurnIsKept() {
        assertThat(match.check(FIRST, new SeaBattleMove.Shoot(10, 0)))
                .contains(new Refusal("OffBoard", "K1 is off the 10x10 board"));
        assertThat(match.check(FIRST, new SeaBattleMove.Shoot(-1, 0)))
                .contains(new Refusal("OffBoard", "(-1, 0) is off the 10x10 board"));
        assertThatThrownBy(() -> match.play(FIRST, new SeaBattleMove.Shoot(0, Integer.MAX_VALUE)))
                .isInstanceOf(RefusedException.class);
        assertThat(match.toAct()).isEqualTo(FIRST);
        assertThat(heard).isEmpty();
    }

    @Test
    void aShotOutOfTurnIsNotPlayedForEitherSide() {
        var before = match.canonicalJson();
        assertThatThrownBy(() -> match.play(SECOND, SeaBattleMove.shoot("A1"))).hasMessageContaining("not your turn");
        assertThat(match.canonicalJson()).isEqualTo(before);
    }

    @Test
    void aSinkingShowsTheShipAndClearsTheCellsRoundIt() {
        shoot(match, "I9 J1 J10");
        assertThat(heard)
                .last()
                .isEqualTo(new ShotFired(
                        FIRST,
                        9,
                        9,
                        Result.SUNK,
                        Optional.of(Ship.across("J10", 1)),
                        List.of(Cell.parse("J9"), Cell.parse("I10"))));
        assertThat(List.of(view().enemyAt(8, 8), view().enemyAt(9, 8), view().enemyAt(9, 9), view().enemyAt(7, 9)))
                .containsExactly(Mark.MISS, Mark.EMPTY, Mark.SUNK, Mark.UNKNOWN);
        assertThat(view().enemy().ships()).isEqualTo(ships("J10"));
        assertThat(view().enemy().afloat()).containsExactly(4, 3, 3, 2, 2, 2, 1, 1, 1);
    }

    @Test
    void aCellKnownToBeEmptyIsALegalWastedMiss() {
        shoot(match, "J10 J9");
        assertThat(view().enemyAt(9, 8)).isEqualTo(Mark.MISS);
        assertThat(match.toAct()).isEqualTo(SECOND);
    }

    @Test
    void aSinkingClearsNothingWhereShipsMayTouch() {
        var touching = battle(SMALL.withShipsMayTouch(true), "A1-C1 A2-B2 C2");
        shoot(touching, "C1 C2");
        assertThat(touching.observe(FIRST).view().enemy().cells())
                .containsOnlyOnce(Mark.HIT, Mark.SUNK)
                .doesNotContain(Mark.EMPTY);
    }

    @Test
    void sinkingTheLastShipWinsAndShowsBothBoards() {
        var small = battle(SMALL.withHitShootsAgain(false), "A1-C1 A3-B3 E5");
        List<Record> told = heardBy(small, FIRST);
        shoot(small, "A1 E1 B1 E2 C1 E3 A3 E4 B3 D1");
        assertThat(small.observe(SECOND).view().enemy().cells()).doesNotContain(Mark.SHIP, Mark.WATER);
        shoot(small, "E5");
        assertThat(small.outcome()).contains(Outcome.win(FIRST, "sank every ship"));
        assertThat(small.observe(SECOND).view().enemy().ships()).isEqualTo(ships("A1-C1 A3-B3 E5"));
        assertThat(told.subList(told.size() - 2, told.size()))
                .hasExactlyElementsOfTypes(ShotFired.class, SeaBattleEvent.FleetsShown.class);
    }

    @Test
    void thePlayerWhoIsNotOnTurnLeavesAndLosesOnce() {
        match.leave(SECOND, Departure.LEFT);
        assertThatThrownBy(() -> match.leave(SECOND, Departure.LEFT)).isInstanceOf(RefusedException.class);
        assertThatThrownBy(() -> match.leave(FIRST, Departure.LEFT)).isInstanceOf(RefusedException.class);
        assertThat(match.outcome()).contains(Outcome.win(FIRST, "player 2 left"));
        assertThat(view().enemy().ships()).isEqualTo(ships(FLEET));
        assertThat(heard)
                .containsExactly(
                        new SeaBattleEvent.PlayerLeft(SECOND, Departure.LEFT),
                        new SeaBattleEvent.FleetsShown(ships(FLEET), ships(FLEET)));
    }

    @Test
    void runningOutOfTimeBeforePlacingLoses() {
        var placing = Boards.start(CLASSIC);
        placing.play(SECOND, new SeaBattleMove.Place(ships(FLEET)));
        placing.leave(FIRST, Departure.TIMEOUT);
        assertThat(placing.outcome()).contains(Outcome.win(SECOND, "player 1 ran out of time"));
        assertThat(placing.observe(FIRST).view().enemy().ships()).isEqualTo(ships(FLEET));
        assertThat(placing.observe(SECOND).view().enemy().placed()).isFalse();
    }

    @Test
    void theFarCornerOfTheLargestBoardCanBeSunk() {
        var large = battle(CLASSIC.withSize(26, 26).withFleet(2), "Z25-Z26");
        shoot(large, "Z26");
        assertThat(large.observe(FIRST).moves()).hasSize(675).last().isEqualTo(SeaBattleMove.shoot("Y26"));
        shoot(large, "Z25");
        assertThat(large.isOver()).isTrue();
    }

    @Test
    void randomPlayTakesAbout186Shots() {
        SeaBattle rules = new SeaBattle();
        Chance random = Chance.seeded(1);
        int games = 2000;
        double shots = 0;
        for (int game = 0; game < games; game++) {
            var played = Match.start(rules, game);
            Boards.playAtRandom(played, 202, random);
            shots += played.length() - 3;
        }
        assertThat(shots / games).isCloseTo(186.5, within(1.0));
    }
}
