package dev.cellwar.core.world;

/**
 * Something that an entity can do: when it applies, what it may target and what it does. It holds
 * no state, and serves many threads.
 *
 * @param <A> the actor, as its rule set presents it
 * @param <T> a target, such as another entity or a direction
 */
public interface Ability<A, T> {
    /** Returns the name in listings. One name stands for one class. */
    String id();

    /** Returns whether the actor may use this now, whatever the target. */
    default boolean applies(A actor) {
        return true;
    }

    /** Returns whether the actor may use this on a target. */
    boolean canTarget(A actor, T target);

    /** Does it, to a target that {@link #canTarget} accepted. */
    void perform(A actor, T target);
}
