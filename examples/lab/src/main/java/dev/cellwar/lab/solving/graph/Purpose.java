package dev.cellwar.lab.solving.graph;

/** What a graph is for, which decides what is walked and what is kept. */
public enum Purpose {
    /** Seats that may act at once do so in every order, and moves that are only examples are walked too. */
    COUNT,
    /** Every order too, and the draws of each edge are kept, so that it can be played again in a match. */
    CHECK,
    /** Seats that may act at once do so lowest first. Views and events are kept. */
    SOLVE,
    /** As {@link #SOLVE}, but a seat that can take the highest score with one move has only that move. */
    SOLVE_TAKING_WINS;

    boolean isSolving() {
        return this == SOLVE || this == SOLVE_TAKING_WINS;
    }
}
