package dev.cellwar.core;

/**
 * A rule set with options. Its no-argument constructor gives the defaults.
 *
 * <p>The options are a record whose constructor throws {@link BadInputException} for bad values.
 * Hosts set the number of seats through a component named {@code playerCount}, if there is one.
 *
 * @param <O> the record of options
 */
public interface Configurable<O extends Record> {
    /** Returns the options of this instance. */
    O options();

    /** Returns the same rules, with the same types, under other options. */
    RuleSet<?, ?, ?> with(O options);

    /**
     * Returns how many units a match under some options starts with, without building it, so that a host can
     * refuse one that is too large. It is 0 in a game whose options cannot add any.
     */
    default int unitCount(O options) {
        return 0;
    }
}
