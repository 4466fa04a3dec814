package dev.cellwar.server.web;

import dev.cellwar.core.Seat;
import dev.cellwar.server.host.LockedMatch;
import dev.cellwar.server.host.Watch;
import java.util.function.Consumer;
import org.eclipse.jetty.util.Fields;

/** What one kind of WebSocket tells a seat. The token comes in the query. */
@FunctionalInterface
public interface Feed {
    /** Sends the first messages and watches the match for more. Sending takes any value, and never blocks. */
    Watch open(LockedMatch locked, Seat seat, Fields query, Consumer<Object> send);
}
