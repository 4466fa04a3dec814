package dev.cellwar.lab;

import dev.cellwar.core.Chance;
import dev.cellwar.core.Context;
import dev.cellwar.core.OpenRuleSet;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.Refusal;
import dev.cellwar.core.Scoring;
import dev.cellwar.core.Seat;
import dev.cellwar.core.Status;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Each seat names its strength, and scores that plus Gumbel noise, so any two meet exactly as Bradley and Terry say.
 * The luck of a deal goes with the seat, which pairing cancels, or with the strength, which pairing only repeats.
 */
record Contest(int seats, boolean luckGoesWithSeat)
        implements OpenRuleSet<Contest.State, Contest.Bid>, Scoring<Contest.State> {
    record Bid(int elo) {}

    record State(int deal, List<Double> scores) {}

    Lineup<Bid, State> between(int... elos) {
        return new Lineup<>(
                this,
                Arrays.stream(elos)
                        .mapToObj(elo -> Entrant.<Bid, State>of("elo " + elo, seed -> seen -> new Bid(elo)))
                        .toList());
    }

    @Override
    public String id() {
        return "contest";
    }

    @Override
    public State start(Context context) {
        return new State(context.below(Integer.MAX_VALUE), List.of());
    }

    @Override
    public Status status(State state) {
        return state.scores.size() < seats
                ? Status.turn(Seat.of(state.scores.size() + 1))
                : Status.over(Outcome.finished("all have bid"));
    }

    @Override
    public List<Bid> moves(State state, Seat seat) {
        return List.of(new Bid(0));
    }

    @Override
    public Refusal check(State state, Seat seat, Bid move) {
        return null;
    }

    @Override
    public State apply(State state, Seat seat, Bid move, Context context) {
        double even = (Chance.seeded(Chance.derive(state.deal, luckGoesWithSeat ? seat.number() : move.elo))
                                .below(1 << 30)
                        + 0.5)
                / (1 << 30);
        List<Double> scores = new ArrayList<>(state.scores);
        scores.add(move.elo * Math.log(10) / 400 - Math.log(-Math.log(even)));
        return new State(state.deal, scores);
    }

    @Override
    public double score(State state, Seat seat) {
        return state.scores.get(seat.index());
    }

    @Override
    public Range scoreRange() {
        return new Range(-1e6, 1e6);
    }
}
