package dev.cellwar.server.web;

import dev.cellwar.core.Seat;
import dev.cellwar.server.host.LockedMatch;
import dev.cellwar.server.host.MatchChange;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.eclipse.jetty.util.Fields;

/**
 * What one protocol sends on one seat's {@link ViewFeed}. Its methods are called with the match in use.
 *
 * @param <V> the seat's view, in this protocol's form
 */
public interface FeedMessages<V> {
    /** Makes the messages of a new socket, or refuses it. */
    @FunctionalInterface
    interface Factory {
        FeedMessages<?> create(LockedMatch locked, Seat seat);
    }

    /** Reads a new socket's query, and does first whatever is too long for a turn at the match with this id. */
    @FunctionalInterface
    interface Opener {
        CompletableFuture<Factory> prepare(String id, Fields query);
    }

    V view();

    /** Returns the part of a view in which a difference counts as a change. */
    default Object comparedPart(V view) {
        return view;
    }

    /** Returns what to send after a change to the match, or without one when the socket opens. */
    List<Object> messages(V view, boolean viewChanged, Optional<MatchChange> change);

    /** Returns what to send when the chat, the rematch or who is away may have changed. */
    default List<Object> socialMessages() {
        return List.of();
    }

    /** Returns whether its messages tell who is away. */
    default boolean followsPresence() {
        return false;
    }
}
