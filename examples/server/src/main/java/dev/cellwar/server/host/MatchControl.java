package dev.cellwar.server.host;

import dev.cellwar.core.Refusal;
import dev.cellwar.core.RefusedException;
import java.util.List;
import java.util.Optional;

/** What the operator can do. It also works on a match whose plug-in never returns, or is missing. */
public final class MatchControl {
    /** The most matches in one list. */
    private static final int PAGE = 1_000;

    private static final JournalLine.Stopped STOP = StopCause.OPERATOR.because("stopped by the operator");

    /**
     * A match as the database has it.
     *
     * @param createdAt in Unix milliseconds
     * @param setAside the cause, if it is set aside
     */
    public record ListedMatch(
            String id, String rules, String protocol, long createdAt, boolean over, Optional<String> setAside) {}

    private final Host host;

    MatchControl(Host host) {
        this.host = host;
    }

    /** Returns the matches that are open or set aside, in order of id, from after one id on. */
    public List<ListedMatch> list(boolean onlySetAside, String after) {
        if (!host.database().isFailing()) {
            host.setAside().storeAll();
        }
        return host.journal().list(onlySetAside, after, PAGE);
    }

    /** Lets a match that is set aside go on, with fresh timers. Any other stays as it is. */
    public void release(String id) {
        Journal.MatchRow unused = require(id);
        host.setAside().release(id);
    }

    /** Ends a match as unfinished. */
    public void stop(String id) {
        Journal.MatchRow row = require(id);
        if (host.store().hasHooks(row.config().protocol())) {
            // The protocol's own rows need the game, which is always one of the built-in rule sets'.
            host.setAside().release(id);
            host.run(id, locked -> locked.stop(STOP));
            return;
        }
        if (!host.store().stopUnopened(id, STOP)) {
            throw new RefusedException(Refusal.GAME_OVER);
        }
        host.setAside().release(id);
        host.cache().refresh(id);
    }

    private Journal.MatchRow require(String id) {
        return Optional.of(id)
                .filter(Tokens::isId)
                .flatMap(host.journal()::match)
                .orElseThrow(() -> Host.unknown(id));
    }
}
