package dev.cellwar.server.host;

import dev.cellwar.server.storage.Transaction;
import java.sql.SQLException;

/** Writes a protocol's own rows in the transaction that ends a match, and so exactly once. */
@FunctionalInterface
public interface EndHandler {
    void write(Transaction sql, HostedGame game) throws SQLException;
}
