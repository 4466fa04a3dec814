package dev.cellwar.core;

import dev.cellwar.core.json.JsonForm;
import java.util.List;

/**
 * What each seat got from a match. Without {@link Scoring}, a win is 1 and a loss 0, and where nobody wins
 * the seats share 1 evenly; a lone player then gets a half for a draw, and otherwise nothing. In JSON it is a list.
 */
public final class Scores implements JsonForm<List<Double>> {
    private static final Scoring.Range WIN_OR_LOSE = new Scoring.Range(0, 1);

    private final PerSeat<Double> scores;

    private Scores(PerSeat<Double> scores) {
        this.scores = scores;
    }

    /** Returns the bounds of any rule set's scores. */
    public static Scoring.Range range(RuleSet<?, ?, ?> rules) {
        return rules instanceof Scoring<?> scoring ? scoring.scoreRange() : WIN_OR_LOSE;
    }

    static <S> Scores of(Scoring<S> rules, S state, int seats) {
        // Adding zero turns -0.0, which is not equal to 0.0 once it is boxed, into that.
        return new Scores(PerSeat.of(seats, seat -> rules.score(state, seat) + 0.0));
    }

    /** Returns what an outcome is worth to each of some seats, under rules that are not {@link Scoring}. */
    public static Scores of(Outcome outcome, int seats) {
        double level = seats > 1 ? 1.0 / seats : outcome.kind() == Outcome.Kind.DRAW ? 0.5 : 0;
        return new Scores(PerSeat.of(
                seats,
                seat -> outcome.winners().isEmpty() ? level : outcome.winners().contains(seat) ? 1.0 : 0.0));
    }

    /** Scores a match that a departure ended: the least for a leaver, the most for a winner, and otherwise the middle. */
    static Scores ofAbandoned(Outcome outcome, Seats departed, Scoring.Range range, int seats) {
        double middle = (range.lowest() + range.highest()) / 2;
        return new Scores(PerSeat.of(
                seats,
                seat -> outcome.winners().contains(seat)
                        ? range.highest()
                        : departed.contains(seat) ? range.lowest() : middle));
    }

    /** Returns a seat's score. */
    public double of(Seat seat) {
        return scores.get(seat);
    }

    /** Returns a seat's place, from 1. Equal scores share the better place. */
    public int rank(Seat seat) {
        return 1 + scores.seatsWhere(score -> score > of(seat)).size();
    }

    /** Returns the scores in the order of the seats. */
    public List<Double> list() {
        return scores.list();
    }

    Outcome outcome(Scoring.Range range, String reason) {
        Seats leaders = scores.seatsWhere(score -> list().stream().allMatch(other -> other <= score));
        if (leaders.size() < list().size() || list().get(0) >= range.highest()) {
            return new Outcome(Outcome.Kind.WIN, leaders, reason);
        }
        return list().size() == 1 || list().get(0) <= range.lowest() ? Outcome.finished(reason) : Outcome.draw(reason);
    }

    @Override
    public List<Double> jsonForm() {
        return list();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Scores same && scores.equals(same.scores);
    }

    @Override
    public int hashCode() {
        return scores.hashCode();
    }

    @Override
    public String toString() {
        return list().toString();
    }
}
