package dev.cellwar.rules.tactics;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.PluginException;
import dev.cellwar.core.world.Effect;
import java.util.function.Supplier;

/** Names the plug-in whose code threw. */
final class Blame {
    private Blame() {}

    /** Runs a plug-in's code. */
    static <R> R call(Object plugin, Supplier<R> code) {
        try {
            return code.get();
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            throw on(plugin, e);
        }
    }

    /**
     * Returns what to throw for a fault in the code of a unit type, an effect or something named by a string. A fault
     * that is already named keeps its name, and a subclass of bad input is the user's.
     */
    static RuntimeException on(Object plugin, Throwable fault) {
        boolean usersInput = fault instanceof BadInputException && fault.getClass() != BadInputException.class;
        return usersInput || fault instanceof PluginException
                ? (RuntimeException) fault
                : new PluginException(name(plugin), fault);
    }

    private static String name(Object plugin) {
        if (plugin instanceof Effect<?> effect) {
            return "effect " + effect.type().id() + " of unit "
                    + effect.source().type();
        }
        return plugin instanceof UnitType ? "unit " + plugin : plugin.toString();
    }
}
