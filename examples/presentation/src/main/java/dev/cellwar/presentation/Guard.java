package dev.cellwar.presentation;

import dev.cellwar.core.RuleSet;

/** A host's limits on replays and battles. Each method throws to refuse the work. */
public interface Guard {
    Guard NONE = new Guard() {};

    /** Comes before each call into the rules. */
    default void enter(RuleSet<?, ?, ?> rules) {}

    default void checkUnits(int units) {}

    default void checkDraws(long draws) {}

    default void checkView(Object view) {}
}
