package dev.cellwar.core;

/**
 * What seats may not know, declared as a change that they must not notice. Write it apart from the
 * view code: the Discreet law compares the two.
 *
 * @param <S> the state
 */
@FunctionalInterface
public interface Secrets<S> {
    /**
     * Returns a state that differs only in what the viewer may not know, such as one with the unseen
     * cards swapped. A world is a copy, and may be changed in place.
     */
    S disguise(S state, Seat viewer, Chance random);

    /** Returns whether this declares that there are no secrets. */
    default boolean isNone() {
        return false;
    }

    /** Declares that every seat may know the whole state. */
    static <S> Secrets<S> none() {
        return new Secrets<>() {
            @Override
            public S disguise(S state, Seat viewer, Chance random) {
                return state;
            }

            @Override
            public boolean isNone() {
                return true;
            }
        };
    }
}
