package dev.cellwar.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.core.bots.Bots;
import dev.cellwar.core.json.Options;
import dev.cellwar.core.replay.Replay;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScoresTest {
    record Pay(List<Integer> scores) {}

    /** The first player names everybody's score. */
    record Payout(List<Pay> offers) implements OpenRuleSet<List<Integer>, Pay>, Scoring<List<Integer>> {
        @Override
        public String id() {
            return "payout";
        }

        @Override
        public int seats() {
            return 3;
        }

        @Override
        public List<Integer> start(Context context) {
            return List.of();
        }

        @Override
        public Status status(List<Integer> state) {
            return state.isEmpty() ? Status.turn(Seat.FIRST) : Status.byScores(this, state, "paid");
        }

        @Override
        public List<Pay> moves(List<Integer> state, Seat seat) {
            return offers;
        }

        @Override
        public List<Integer> apply(List<Integer> state, Seat seat, Pay pay, Context context) {
            return pay.scores;
        }

        @Override
        public double score(List<Integer> state, Seat seat) {
            return state.get(seat.index());
        }

        @Override
        public Range scoreRange() {
            return new Range(-10, 100);
        }
    }

    private static Match<Pay, List<Integer>> paid(Integer... scores) {
        Pay pay = new Pay(List.of(scores));
        var match = Match.start(new Payout(List.of(pay)), 1);
        match.play(Seat.FIRST, pay);
        return match;
    }

    @Test
    void ranksTeamsAndSharedEndsFollowFromScores() {
        assertThat(Seat.first(3))
                .map(paid(5, -1, 5).scores().orElseThrow()::rank)
                .containsExactly(1, 3, 1);
        assertThat(paid(5, -1, 5).outcome().orElseThrow()).hasToString("players [1, 3] win: paid");
        assertThat(paid(100, 100, 100).outcome().orElseThrow().winners()).isEqualTo(Seats.first(3));
        assertThat(paid(-10, -10, -10).outcome()).contains(Outcome.finished("paid"));
        assertThat(paid(0, 0, 0).outcome()).contains(Outcome.draw("paid"));
    }

    @Test
    void withoutScoringAWinIsOneAndNoWinIsShared() {
        var two = Match.start(new Race(), 1);
        var four = Match.start(Options.withSeats(new Race(), 4), 1);
        assertThat(two.scores()).isEmpty();
        List.of(two, four).forEach(match -> match.leave(Seat.FIRST, Departure.LEFT));

        assertThat(two.scores().orElseThrow().list()).containsExactly(0.0, 1.0);
        assertThat(four.scores().orElseThrow().list()).containsOnly(0.25);
    }

    @Test
    void aLeaverGetsTheLeastAndRulesAreNotAskedAboutAnUnfinishedState() {
        var match = Match.start(new Payout(List.of()), 1);
        match.leave(Seat.SECOND, Departure.LEFT);

        assertThat(match.scores().orElseThrow().list()).containsExactly(45.0, -10.0, 45.0);
    }

    @Test
    void searchTakesTheBetterScoreOverTheWin() {
        Pay second = new Pay(List.of(8, 9, 0));
        var match = Match.start(new Payout(List.of(new Pay(List.of(1, 0, 0)), second, new Pay(List.of(7, 0, 0)))), 1);

        assertThat(Bots.<Pay, List<Integer>>mcts(1, 50).choose(match.observe(Seat.FIRST)))
                .isEqualTo(second);
    }

    @Test
    void aReplayHoldsItsScoresAndIsCheckedAgainstThem() {
        var match = paid(1, 2, 3);
        String json = new String(Replay.of(match).toBytes(Replay.Format.JSON), UTF_8);

        assertThat(json).contains("\"scores\":[1.0,2.0,3.0]");
        assertThat(Replay.read(json.getBytes(UTF_8), match.rules()).scores()).isEqualTo(match.scores());
        assertThatThrownBy(() -> Replay.read(json.replace("2.0,", "2.5,").getBytes(UTF_8), match.rules()))
                .hasMessageContaining("scores: the file says");
    }
}
