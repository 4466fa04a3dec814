package dev.cellwar.core;

import static dev.cellwar.core.Seat.FIRST;
import static dev.cellwar.core.Seat.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.Relay.Move;
import dev.cellwar.core.Relay.State;
import dev.cellwar.core.replay.Replay;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Moves, departures, rollbacks, undos and forks in any order. */
class HistoryTest {
    private static final int GAMES = 150;

    /** Never gives 0 or one value twice, so an invented draw shows; and fails when told to. */
    private static final class Counting implements ChanceSource {
        int given;
        int failsAt = -1;

        @Override
        public int draw(int index, int bound) {
            if (++given == failsAt) {
                throw new BadInputException("no more dice");
            }
            return given;
        }
    }

    private static Consumer<Match<Move, State>> anyChange(Match<Move, State> match, Chance random) {
        int kind = random.below(10);
        if (kind < 2 || match.isOver()) {
            int length = 1 + random.below(match.length());
            return copy -> copy.rollback(length);
        } else if (kind == 2) {
            return Match::undo;
        }
        return anyPlay(match, random);
    }

    private static Consumer<Match<Move, State>> anyPlay(Match<Move, State> match, Chance random) {
        if (random.below(5) == 0) {
            Seat seat = random.below(2) == 0
                    ? match.toAct()
                    : random.pick(match.reveal().present().list());
            return copy -> copy.leave(seat, Departure.LEFT);
        }
        Move move = random.below(3) == 0 ? Move.PASS : Move.ROLL;
        return copy -> copy.play(copy.toAct(), move);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void everyDrawComesFromTheSourceAndTheLogGivesTheSameMatch(boolean undoesTurns) {
        Relay rules = new Relay(undoesTurns);
        for (int seed = 0; seed < GAMES; seed++) {
            Chance random = Chance.seeded(seed);
            var match = Match.start(rules, new Counting());
            for (int change = 0; change < 25; change++) {
                anyChange(match, random).accept(match);

                List<Integer> logged = new ArrayList<>();
                match.log().forEach(entry -> logged.addAll(entry.draws()));
                assertThat(match.reveal().drawn()).doesNotHaveDuplicates().isSubsetOf(logged);
                assertThat(Match.resume(rules, match.log(), ChanceSource.scripted())
                                .reveal())
                        .isEqualTo(match.reveal());
            }
            var loaded = Replay.read(Replay.of(match).toBytes(Replay.Format.JSON), rules);
            assertThat(loaded.log()).isEqualTo(match.log());
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aChangeThatFailsAtAnyDrawLeavesNoTrace(boolean undoesTurns) {
        int failures = 0;
        for (int seed = 0; seed < GAMES; seed++) {
            Chance random = Chance.seeded(seed);
            Counting source = new Counting();
            var match = Match.start(new Relay(undoesTurns), source);
            for (int change = 0; change < 25; change++) {
                var before = List.of(List.copyOf(match.log()), match.canonicalJson());
                source.failsAt = source.given + 1 + random.below(6);
                try {
                    anyChange(match, random).accept(match);
                } catch (BadInputException e) {
                    failures++;
                    assertThat(e).hasMessage("no more dice");
                    assertThat(List.of(match.log(), match.canonicalJson())).isEqualTo(before);
                }
            }
        }
        assertThat(failures).isGreaterThan(GAMES);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aForkOfAForkPlaysOnAsItsParentWouldWhateverTheParentDoes(boolean undoesTurns) {
        Relay rules = new Relay(undoesTurns);
        ChanceSource same = (index, bound) -> bound - 1;
        for (int seed = 0; seed < GAMES; seed++) {
            Chance random = Chance.seeded(seed);
            var parent = Match.start(rules, same);
            for (int change = 0; change < 8; change++) {
                anyChange(parent, random).accept(parent);
            }
            var twin = Match.resume(rules, parent.log(), same);
            var fork = parent.fork(same);
            for (int change = 0; change < 10 && !twin.isOver(); change++) {
                anyChange(parent, random).accept(parent);
                fork = random.below(3) == 0 ? fork.fork(same) : fork;
                List.of(twin, fork).forEach(anyPlay(twin, random));

                assertThat(fork.reveal()).isEqualTo(twin.reveal());
            }
            assertThatThrownBy(fork::length).hasMessage("a fork keeps no log");
        }
    }

    @Test
    void aDepartureThatStaysOnItsStateKeepsItsDraws() {
        var match = Match.start(new Relay(false), 1);
        match.play(FIRST, Move.ROLL);
        match.leave(SECOND, Departure.LEFT);
        State before = match.reveal();
        match.play(FIRST, Move.ROLL);

        match.rollback(2);

        assertThat(match.reveal()).isEqualTo(before);
        assertThat(match.length()).isEqualTo(5);
    }

    @Test
    void aStoredRollbackWithoutNewDrawsOpensAsItDid() {
        List<Entry<Move>> log = List.of(
                new Entry.Started<>(List.of()),
                new Entry.Played<>(FIRST, Move.ROLL, List.of(11)),
                new Entry.Played<>(FIRST, Move.ROLL, List.of(12)),
                new Entry.Played<>(FIRST, Move.ROLL, List.of(13)),
                new Entry.Left<>(SECOND, Departure.LEFT, false, List.of()),
                new Entry.RolledBack<>(3));

        var match = Match.resume(new Relay(false), log, ChanceSource.scripted());

        assertThat(match.reveal().drawn()).containsExactly(11, 12, 0, 0);
        assertThat(match.log()).isEqualTo(log);
    }

    @Test
    void newDrawsThatNoDepartureNeedsAreRefused() {
        var match = Match.start(new Relay(false), 1);
        match.leave(SECOND, Departure.LEFT);
        match.apply(new Entry.Left<>(SECOND, Departure.LEFT, false, List.of(5)));

        assertThatThrownBy(() -> match.apply(new Entry.RolledBack<>(1)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("player 2 has already left");
    }

    @Test
    void aGuessKnowsWhoHasLeftAndUndoesALeaversTurn() {
        var match = Match.start(new Relay(true), 1);
        match.leave(SECOND, Departure.LEFT);
        match.play(FIRST, Move.ROLL);

        var guess = match.observe(FIRST).imagine(Chance.seeded(1));
        assertThat(guess.departed()).isEqualTo(Seats.of(SECOND));

        guess.leave(FIRST, Departure.LEFT);
        assertThat(guess.reveal().drawn()).isEmpty();
    }
}
