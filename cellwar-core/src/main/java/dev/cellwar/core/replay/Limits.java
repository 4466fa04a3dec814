package dev.cellwar.core.replay;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.json.Options;
import java.time.Instant;

/** The limits that writing shares with reading, so that no file is saved that could not be loaded. */
final class Limits {
    private static final int MAX_EVENTS = 1_000_000;
    /** Each rollback sets the match up and plays it again, so a small file could otherwise cost hours. */
    private static final long MAX_REPLAYED = 20_000_000;

    private static final long END_OF_YEAR_9999 = 253_402_300_799L;

    private final RuleSet<?, ?, ?> rules;
    private long setUpCost;
    private long replayed;

    Limits(RuleSet<?, ?, ?> rules) {
        this.rules = rules;
    }

    static void requireBytes(long size) {
        if (size > Replay.MAX_BYTES) {
            throw new BadInputException("the replay is larger than the limit of " + (Replay.MAX_BYTES >> 20) + " MiB");
        }
    }

    static void requireEvents(int count) {
        if (count > MAX_EVENTS) {
            throw new BadInputException("a replay is limited to " + MAX_EVENTS + " events");
        }
    }

    static Instant time(String key, long seconds, int millis) {
        if (seconds < 0 || seconds > END_OF_YEAR_9999 || millis < 0 || millis > 999) {
            throw new BadInputException(key + ": expected Unix seconds up to the year 9999, and millis from 0 to 999");
        }
        return Instant.ofEpochSecond(seconds).plusMillis(millis);
    }

    /** Counts a rollback in a log of this length. The set-up counts as an event for each character of the options. */
    void countRollback(int length) {
        if (setUpCost == 0) {
            setUpCost = Options.of(rules).toString().length();
        }
        replayed += setUpCost + length;
        if (replayed > MAX_REPLAYED) {
            throw new BadInputException(
                    "the rollbacks go back over more than the limit of " + MAX_REPLAYED + " events");
        }
    }
}
