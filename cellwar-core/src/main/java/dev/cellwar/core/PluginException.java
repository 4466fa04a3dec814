package dev.cellwar.core;

/** A rule set or a unit is faulty. The message names it. */
public final class PluginException extends RuntimeException {
    /** Reports a fault found while loading. */
    public PluginException(String message) {
        super(message);
    }

    /** Reports that a plug-in, named as in "unit healer", threw. */
    public PluginException(String plugin, Throwable cause) {
        super(plugin + " failed: " + cause, cause);
    }
}
