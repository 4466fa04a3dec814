package dev.cellwar.server.host;

import dev.cellwar.core.Seat;
import dev.cellwar.core.Seats;
import dev.cellwar.server.storage.Transaction;
import java.sql.SQLException;
import java.util.Optional;

/** What a protocol with rows of its own adds to its matches, on whichever server they are used. */
@FunctionalInterface
public interface ProtocolHooks {
    /** Writes in the transaction that ends a match, and so exactly once. */
    void ended(Transaction sql, HostedGame game) throws SQLException;

    /** Writes in the transaction that changes a match's chat or rematch. */
    default void socialChange(Transaction sql, HostedGame game) throws SQLException {}

    /** Returns the seat that one of the protocol's own secrets holds. */
    default Optional<Seat> holderOf(HostedGame game, String secretHash) {
        return Optional.empty();
    }

    /** Writes in the transaction in which a player with a token clears the offers of some seats. */
    default void offersDropped(Transaction sql, HostedGame game, Seats seats) throws SQLException {}

    /** Returns whether the seats that accepted a rematch through the protocol are there to play it. */
    default boolean areReadyForRematch(HostedGame game, Seats seats) {
        return true;
    }

    /** Writes in the transaction that creates a rematch which somebody accepted through the protocol. Seats move on by one. */
    default void rematched(Transaction sql, HostedGame game, String newId) throws SQLException {}
}
