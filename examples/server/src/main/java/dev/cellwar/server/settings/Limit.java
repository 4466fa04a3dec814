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
    LOGINS_PER_MINUTE(120);

    private final int usual;

    Limit(int usual) {
        this.usual = usual;
    }

    int usual() {
        return usual;
    }
}
