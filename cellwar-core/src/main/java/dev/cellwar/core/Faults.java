package dev.cellwar.core;

/** Decides whose fault it is when a rule set throws. */
final class Faults {
    /** The host's source or log gave the rules a draw that they cannot use. */
    static final class BadDraw extends BadInputException {
        BadDraw(String message) {
            super(message);
        }
    }

    /** A unit, an effect and the rule set may each have wrapped a fault. */
    private static final int MOST_WRAPPINGS = 16;

    private Faults() {}

    /**
     * Returns what to throw. A plain {@link BadInputException} comes from a helper, such as {@link
     * Seat#of}, that the rules misused; they blame the user only with a subclass.
     */
    static RuntimeException blame(RuleSet<?, ?, ?> rules, Throwable fault) {
        if (fault instanceof VirtualMachineError machine && !(fault instanceof StackOverflowError)) {
            throw machine;
        }
        Throwable cause = fault;
        for (int i = 0; cause != null && i < MOST_WRAPPINGS; i++, cause = cause.getCause()) {
            if (cause instanceof BadDraw draw) {
                return draw;
            }
        }
        boolean isUsers = fault instanceof BadInputException && fault.getClass() != BadInputException.class;
        return isUsers || fault instanceof PluginException
                ? (RuntimeException) fault
                : new PluginException(
                        "rule set " + rules.id() + " (" + rules.getClass().getName() + ")", fault);
    }

    /** The set-up may find that the options, which are the user's, cannot be played. */
    static RuntimeException blameSetUp(RuleSet<?, ?, ?> rules, Throwable fault) {
        return fault instanceof BadInputException bad && rules instanceof Configurable ? bad : blame(rules, fault);
    }
}
