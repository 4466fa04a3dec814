package dev.cellwar.server.web;

/** One way of talking to the host. */
public interface Protocol {
    /** Adds its routes, before the server listens. */
    void install(Routes routes);

    /** Lets go of what it holds, such as long polls, as the server stops. No player is leaving by this. */
    default void stop() {}
}
