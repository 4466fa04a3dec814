package dev.cellwar.core;

/**
 * A rule set whose matches end with a score for each seat. Higher is better. Partners get equal scores, and so
 * does everybody in a co-operative game. {@link Status#byScores} names the winners.
 *
 * @param <S> the state
 */
public interface Scoring<S> {
    /** The least and the most that any seat can score under these options. */
    record Range(double lowest, double highest) {}

    /** Returns a seat's score in a state whose status is over. */
    double score(S state, Seat seat);

    /** Returns the bounds of every score. */
    Range scoreRange();
}
