package dev.cellwar.server.settings;

/**
 * What a server bounds, each with its default and the status that going past it gets. A client is one network address,
 * and each server counts requests and connections for itself.
 */
public enum Limit {
    /** Bytes in a request's body (413 past it) or a client's socket message (which closes the socket). */
    BODY_BYTES(64 << 10),
    /** Bytes waiting to be sent on one socket; a reader that falls further behind is dropped. */
    BACKLOG_BYTES(1 << 20),
    /** Characters in a player's name or an arena login. A longer one gets 400, as do control characters. */
    NAME_LENGTH(40),
    /** Characters in a chat message. A longer one is refused. */
    CHAT_LENGTH(500),
    /** Cells along a side of a map: the options {@code width}, {@code height} and {@code size}. More get 400. */
    MAP_SIDE(64),
    /** The number after a bot's name, as in {@code mcts:500}. A larger one gets 400. */
    BOT_BUDGET(2_000),
    /** Moves in one match, after which it ends unfinished. In the arena that counts as a draw. */
    MATCH_MOVES(50_000),
    /** Steps in a match without seats, after which it ends unfinished. */
    SEATLESS_STEPS(2_000),
    /**
     * Matches that are waiting or being played, on all servers together. Another gets 429, as does an arena poll that
     * would deal one; an arena series and Sea battle's queue go on when there is room.
     */
    OPEN_MATCHES(20_000),
    /**
     * Those of them that one client has created. Another gets 429. A match made over Socket.IO counts for the player
     * who came last, and a client at the limit can neither queue nor invite.
     */
    OPEN_MATCHES_PER_CLIENT(10_000),
    /** Seconds that a match other than a lobby waits for its players before it is called off. */
    WAITING_SECONDS(3_600),
    /** Seconds after which a match that nobody uses or watches leaves memory. */
    IDLE_SECONDS(60),
    /** Open connections to one server. Further ones wait. */
    CONNECTIONS(30_000),
    /** Open sockets of one seat on one server. Another gets 429. */
    SOCKETS_PER_SEAT(8),
    /** Requests and Socket.IO events from one client in a second. More get 429. */
    REQUESTS_PER_SECOND(20_000),
    /**
     * Matches created by one client in a minute, and apart from those its Socket.IO events that carry options. More get
     * 429.
     */
    MATCHES_PER_MINUTE(12_000),
    /** Logins that wait on one server for their password to be hashed. More get 429. */
    LOGINS_WAITING(256),
    /** Rounds of PBKDF2 with SHA-512 for a new arena password. Stored ones keep theirs. */
    PASSWORD_ROUNDS(220_000),
    /** Tokens of one arena login; another ends the oldest. */
    TOKENS_PER_LOGIN(100),
    /** Seconds that an arena player stays in the pairing pool after a poll. */
    POOL_SECONDS(5),
    /** Refused actions of one player that an arena game's log keeps; more are only counted. */
    LOGGED_REFUSALS(2_000),
    /** Logins by one client in a minute. More get 429. */
    LOGINS_PER_MINUTE(120),
    /** Milliseconds for one call into a rule set. A match whose call takes longer is set aside. */
    RULES_MILLIS(5_000),
    /** Milliseconds for one move of a built-in bot. A match whose bot takes longer is set aside. */
    BOT_MILLIS(30_000),
    /** Milliseconds that a request waits for its turn at a match, before it gets 503. */
    WAIT_MILLIS(10_000),
    /**
     * Threads that overran and have not come back. With this many the server is unhealthy, and calls no rule set that
     * has one. Calls that were already running can take the count past it.
     */
    STUCK_THREADS(64),
    /** Those of them in one rule set. With this many its new matches, replays and battles get 503. */
    STUCK_THREADS_PER_RULE_SET(20),
    /**
     * Units in one match. Options or a scenario with more get 413, and an uploaded replay 400, before the match is
     * built. A match that grows past it ends unfinished.
     */
    MATCH_UNITS(5_000),
    /**
     * Values in the JSON of one view, where 16 characters of text count as one. A new match or a replay with more gets
     * 413, and a match whose view grows past it is set aside.
     */
    VIEW_VALUES(500_000),
    /**
     * Megabytes of matches kept in memory; a quarter of the heap unless set. Past it the heaviest and longest unused
     * leave. A match's weight is estimated from its units, its journal, its views and what its set-up allocated.
     */
    CACHE_MEGABYTES((int) Math.min((Runtime.getRuntime().maxMemory() / 4) >> 20, Integer.MAX_VALUE)),
    /** Seconds for a request's body to arrive, before it gets 408. */
    UPLOAD_SECONDS(30),
    /** Seconds for a page of replay frames or a Tactics battle, the wait for a thread included. Then it gets 413. */
    JOB_SECONDS(20),
    /** Seconds that timers may be late before the server is unhealthy. */
    TIMER_LAG_SECONDS(10),
    /** Seconds after its last change at which a lobby, or a match on which no timer runs, ends unfinished. */
    KEEP_SECONDS(30 * 24 * 3_600),
    /**
     * Spectators' sockets on one server. Another gets 429, as it does while the copies of watched matches weigh over
     * half of {@link #CACHE_MEGABYTES}.
     */
    SPECTATORS(2_000),
    /** Those of them at one match. */
    SPECTATORS_PER_MATCH(100);

    private final int usual;

    Limit(int usual) {
        this.usual = usual;
    }

    int usual() {
        return usual;
    }
}
