package dev.cellwar.rules.tactics;

/** An effect that gives a trait, for as long as it lasts, to its bearer or to the units that stand on its cells. */
public interface Condition extends LastingEffect {
    /** Returns the trait. It is asked for whenever it is needed, so it may depend on the effect's power or source. */
    Trait trait(ActiveEffect effect);

    /** By default it does nothing at the end of a round. */
    @Override
    default void work(ActiveEffect effect) {}

    /** By default a battle does not wait for it. */
    @Override
    default boolean hasWorkLeft(ActiveEffect effect) {
        return false;
    }
}
