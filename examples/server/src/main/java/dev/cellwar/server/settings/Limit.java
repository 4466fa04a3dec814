package dev.cellwar.server.settings;

/** What a server bounds. A client is one network address. */
public enum Limit {
    /** Bytes in a request's body or a client's socket message. */
    BODY_BYTES(64 << 10),
    /** Bytes waiting to be sent on one socket; a reader that falls further behind is dropped. */
    BACKLOG_BYTES(1 << 20),
    /** Characters in a player's name. */
    NAME_LENGTH(40),
    /** Characters in a chat message. */
    CHAT_LENGTH(500),
    /** Cells along a side of a map: the options {@code width}, {@code height} and {@code size}. */
    MAP_SIDE(64),
    /** The number after a bot's name, as in {@code mcts:500}. */
    BOT_BUDGET(2_000),
    /** Moves in one match, after which it ends unfinished. */
    MATCH_MOVES(50_000),
    /** Steps in a match without seats, after which it ends unfinished. */
    SEATLESS_STEPS(2_000),
    /** Matches that are waiting or being played, on all servers together. */
    OPEN_MATCHES(20_000),
    /** Those of them that one client has created. */
    OPEN_MATCHES_PER_CLIENT(10_000),
    /** Seconds that a match waits for its players before it is called off. */
    WAITING_SECONDS(3_600),
    /** Seconds after which a match that nobody uses or watches leaves memory. */
    IDLE_SECONDS(60),
    /** Open connections to one server. */
    CONNECTIONS(30_000),
    /** Open sockets of one seat on one server. */
    SOCKETS_PER_SEAT(8),
    /** Requests from one client in a second. */
    REQUESTS_PER_SECOND(20_000),
    /** Matches created by one client in a minute. */
    MATCHES_PER_MINUTE(12_000),
    /** Logins that wait on one server for their password to be hashed. */
    LOGINS_WAITING(256),
    /** Rounds of PBKDF2 with SHA-512 for a new arena password. */
    PASSWORD_ROUNDS(220_000),
    /** Tokens of one arena login; another ends the oldest. */
    TOKENS_PER_LOGIN(100),
    /** Seconds that an arena player stays in the pairing pool after a poll. */
    POOL_SECONDS(5),
    /** Refused actions of one player that an arena game's log keeps; more are only counted. */
    LOGGED_REFUSALS(2_000),
    /** Logins by one client in a minute. */
    LOGINS_PER_MINUTE(120),
    /** Milliseconds for one call into a rule set. A match whose call takes longer is set aside. */
    RULES_MILLIS(5_000),
    /** Milliseconds for one move of a built-in bot. A match whose bot takes longer is set aside. */
    BOT_MILLIS(30_000),
    /** Milliseconds that a request waits for its turn at a match. */
    WAIT_MILLIS(10_000),
    /** Threads that overran and have not come back. With this many the server is unhealthy. */
    STUCK_THREADS(64),
    /** Those of them in one rule set. With this many it gets no new matches. */
    STUCK_THREADS_PER_RULE_SET(20),
    /** Units in one match, whether from options, a scenario, an uploaded replay or play. */
    MATCH_UNITS(5_000),
    /** Values in the JSON of one view. */
    VIEW_VALUES(500_000),
    /** Megabytes of matches kept in memory; a quarter of the heap unless set. */
    CACHE_MEGABYTES((int) Math.min((Runtime.getRuntime().maxMemory() / 4) >> 20, Integer.MAX_VALUE)),
    /** Seconds for a request's body to arrive. */
    UPLOAD_SECONDS(30),
    /** Seconds for a page of replay frames or a Tactics battle, the wait for a thread included. */
    JOB_SECONDS(20),
    /** Seconds that timers may be late before the server is unhealthy. */
    TIMER_LAG_SECONDS(10),
    /** Seconds that a lobby, or a match on which no timer runs, is kept after its last change. */
    KEEP_SECONDS(30 * 24 * 3_600),
    /** Spectators' sockets on one server. */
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
