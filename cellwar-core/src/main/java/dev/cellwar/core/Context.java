package dev.cellwar.core;

/** What rules get while they change a state: logged draws, and a way to tell what happened. */
public interface Context extends Chance {
    /** Returns whether anybody listens. Rules skip building events when nobody does. */
    boolean isWatched();

    /** Tells these seats of a fact, which is a record. Listeners hear it once the change is complete. */
    void emit(Seats audience, Record fact);

    /** Tells everybody of a move that is no secret, as a {@link PublicMove}. */
    default void announce(Seat seat, Object move) {
        if (isWatched()) {
            emit(Seats.ALL, new PublicMove(seat, move));
        }
    }
}
