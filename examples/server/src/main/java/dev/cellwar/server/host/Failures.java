package dev.cellwar.server.host;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.PluginException;
import dev.cellwar.core.RefusedException;
import dev.cellwar.server.operations.Futures;
import dev.cellwar.server.operations.OverrunException;
import dev.cellwar.server.storage.StorageException;
import java.util.concurrent.CancellationException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns whatever went wrong into what a client may be told. */
public final class Failures {
    private static final Logger LOG = LoggerFactory.getLogger(Failures.class);

    private Failures() {}

    /**
     * Returns the refusal for a failure, and logs one that is neither the client's doing nor logged already.
     *
     * @param where what failed, as in "match 1f" or "GET /rules"; never a query, which can hold a token
     */
    public static RefusedException refusalFor(Throwable thrown, String where) {
        Throwable failure = Futures.cause(thrown);
        if (failure instanceof RefusedException refused) {
            return refused;
        } else if (failure instanceof BadInputException bad) {
            return RefusalCode.BAD_REQUEST.because(bad.getMessage());
        } else if (failure instanceof StorageException) {
            return RefusalCode.UNAVAILABLE.because("the database is not available; try again");
        } else if (failure instanceof CancellationException) {
            return RefusalCode.UNAVAILABLE.because("the server is stopping");
        } else if (failure instanceof OverrunException) {
            return RefusalCode.RULES_FAILED.because("the rule set took too long; the server's log has the cause");
        } else if (failure instanceof PluginException) {
            // Its message may quote the state, secrets and all.
            LOG.warn("{}: {}", where, failure.getMessage());
            return RefusalCode.RULES_FAILED.because("the rule set failed; the server's log has the cause");
        }
        LOG.error("{} failed", where, failure);
        return RefusalCode.SERVER_ERROR.because("the server failed; its log has the cause");
    }
}
