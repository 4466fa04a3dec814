package dev.cellwar.core;

import static dev.cellwar.core.Seat.FIRST;
import static dev.cellwar.core.Seat.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.Race.Roll;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.core.json.Options;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class MatchTest {
    private final Match<Race.Move, Race.State> match = Match.start(new Race(), 7);

    @Test
    void scriptedDrawsAreUsedInOrderAndLogged() {
        var scripted = Match.start(new Race(), ChanceSource.scripted(1, 5, 2));

        scripted.play(FIRST, new Roll(2));

        assertThat(scripted.reveal().total()).isEqualTo(10);
        assertThat(scripted.log())
                .containsExactly(
                        new Entry.Started<>(List.of(1)), new Entry.Played<>(FIRST, new Roll(2), List.of(5, 2)));
        assertThatThrownBy(() -> scripted.play(SECOND, new Roll(1))).hasMessage("the script has only 3 draws");
    }

    @Test
    void aRefusalHasACode() {
        assertThat(match.check(SECOND, new Roll(1))).contains(Refusal.NOT_YOUR_TURN);
        assertThat(match.check(FIRST, new Roll(3)).map(Refusal::code)).contains("InvalidAction");
        assertThatThrownBy(match::step).isInstanceOf(RefusedException.class);
        Bots.playOut(match, List.of(Bots.random(1), Bots.random(2)));
        assertThat(match.check(FIRST, new Roll(1))).contains(Refusal.GAME_OVER);
    }

    @Test
    void aThrowHalfwayLeavesNoTraceAndNamesThePlugIn() {
        List<Event> heard = new ArrayList<>();
        match.listen(heard::add);
        var twin = Match.start(new Race(), 7);

        assertThatThrownBy(() -> match.play(FIRST, new Race.Fumble()))
                .isInstanceOf(PluginException.class)
                .hasMessageContainingAll("rule set race", Race.class.getName(), "dropped the dice");
        match.play(FIRST, new Roll(2));
        twin.play(FIRST, new Roll(2));

        assertThat(match.log()).isEqualTo(twin.log());
        assertThat(heard).hasSize(1);
    }

    @Test
    void aSeatHearsOnlyItsOwnAudience() {
        List<Record> heard = new ArrayList<>();
        match.listen(SECOND, heard::add);

        match.play(FIRST, new Roll(1));
        match.play(SECOND, new Race.PassTurn());

        assertThat(heard).containsExactly(new Race.Rolled(0));
    }

    @Test
    void anObservationThrowsOnceTheMatchChangesButASnapshotKeeps() {
        var observation = match.observe(FIRST);
        var moves = observation.moves();
        var snapshot = observation.snapshot();

        match.play(FIRST, new Roll(1));

        assertThatThrownBy(observation::view).isInstanceOf(IllegalStateException.class);
        assertThatThrownBy(() -> moves.get(0)).isInstanceOf(IllegalStateException.class);
        assertThatThrownBy(moves::size).isInstanceOf(IllegalStateException.class);
        assertThat(snapshot.view().mover()).isEqualTo(FIRST);
        assertThat(snapshot.moves()).hasSize(3);
    }

    @Test
    void anImaginedMatchDoesNotForeseeTheRealDraws() {
        var other = Match.resume(new Race(), match.log(), ChanceSource.seeded(8));
        var one = match.observe(FIRST).imagine(Chance.seeded(1));
        var two = other.observe(FIRST).imagine(Chance.seeded(1));

        Bots.playOut(one, List.of(Bots.random(1), Bots.random(2)));
        Bots.playOut(two, List.of(Bots.random(1), Bots.random(2)));

        assertThat(one.canonicalJson()).isEqualTo(two.canonicalJson());
    }

    @Test
    void undoErasesMovesDownToTheStart() {
        match.play(FIRST, new Roll(2));
        var played = match.log();

        assertThat(match.undo()).isTrue();
        assertThat(match.undo()).isFalse();
        match.play(FIRST, new Roll(2));

        assertThat(match.log()).isEqualTo(played);
    }

    @Test
    void aRollbackIsLoggedAndCanItselfBeRolledBack() {
        match.play(FIRST, new Roll(2));
        Object afterOne = match.canonicalJson();
        match.play(SECOND, new Roll(2));
        Object afterTwo = match.canonicalJson();

        match.rollback(match.turnEnds().get(0));
        assertThat((Object) match.canonicalJson()).isEqualTo(afterOne);
        match.rollback(3);

        assertThat((Object) match.canonicalJson()).isEqualTo(afterTwo);
        assertThat(match.length()).isEqualTo(5);
        assertThatThrownBy(() -> match.rollback(0)).isInstanceOf(BadInputException.class);
    }

    @Test
    void byDefaultALeaverLosesOnceAndUndoDoesNotBringItBack() {
        match.play(FIRST, new Roll(1));
        match.leave(FIRST, Departure.TIMEOUT);
        match.undo();

        assertThat(match.outcome()).contains(Outcome.win(SECOND, "player 1 ran out of time"));
        assertThatThrownBy(() -> match.leave(SECOND, Departure.LEFT)).isInstanceOf(RefusedException.class);
    }

    @Test
    void aDepartureStandsWhenUndoEndsTheMatchAgain() {
        Bots.playOut(match, List.of(Bots.random(1), Bots.random(2)));
        match.rollback(1);
        match.leave(SECOND, Departure.LEFT);

        match.undo();
        match.rollback(1);

        assertThat(Match.resume(new Race(), match.log(), ChanceSource.scripted())
                        .outcome())
                .contains(Outcome.win(FIRST, "player 2 left"));
    }

    @Test
    void byDefaultALeaverStopsALargerTable() {
        var three = Match.start(Options.withSeats(new Race(), 3), 1);

        assertThatThrownBy(() -> three.leave(Seat.FOURTH, Departure.LEFT))
                .hasMessage("there is no player 4 in a match of 3");
        three.leave(SECOND, Departure.LEFT);

        assertThat(three.outcome()).contains(Outcome.unfinished("player 2 left"));
    }

    @Test
    void anEntryWithTheWrongDrawsIsRefusedAndChangesNothing() {
        Object before = match.canonicalJson();

        for (List<Integer> draws : List.of(List.of(1), List.of(1, 6), List.of(1, 2, 3))) {
            assertThatThrownBy(() -> match.apply(new Entry.Played<>(FIRST, new Roll(2), draws)))
                    .isInstanceOf(BadInputException.class);
        }

        assertThat((Object) match.canonicalJson()).isEqualTo(before);
        assertThat(match.length()).isEqualTo(1);
    }

    @Test
    void twoPlugInsThatClaimOneIdAreBothNamed() {
        assertThatThrownBy(() -> Registry.of("unit", List.of("one", "other"), any -> "scout", name -> name + ".jar"))
                .hasMessage("the unit scout is claimed by both one.jar and other.jar");
    }
}
