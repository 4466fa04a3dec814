package dev.cellwar.server.host;

import dev.cellwar.core.Refusal;
import dev.cellwar.core.RefusedException;
import java.util.Arrays;

/** The codes that the server refuses with, and their HTTP statuses. */
public enum RefusalCode {
    BAD_REQUEST("BadRequest", 400),
    BAD_TOKEN("BadToken", 401),
    ORIGIN_NOT_ALLOWED("OriginNotAllowed", 403),
    NOT_WATCHABLE("NotWatchable", 403),
    NOT_FOUND("NotFound", 404),
    REQUEST_TIMEOUT("RequestTimeout", 408),
    MATCH_FULL("MatchFull", 409),
    NOT_STARTED("NotStarted", 409),
    NOT_OVER("NotOver", 409),
    NOT_YOUR_TURN(Refusal.NOT_YOUR_TURN.code(), 409),
    GAME_OVER(Refusal.GAME_OVER.code(), 409),
    STALE_MOVE("StaleMove", 409),
    CHAT_CLOSED("ChatClosed", 409),
    CHAT_FULL("ChatFull", 409),
    NO_REMATCH("NoRematch", 409),
    TOO_LARGE("TooLarge", 413),
    KEY_REUSED("KeyReused", 422),
    RULES_FAILED("RulesFailed", 422),
    TOO_MANY_REQUESTS("TooManyRequests", 429),
    TOO_MANY_MATCHES("TooManyMatches", 429),
    TOO_MANY_SOCKETS("TooManySockets", 429),
    TOO_MANY_SPECTATORS("TooManySpectators", 429),
    SERVER_ERROR("ServerError", 500),
    SET_ASIDE("SetAside", 503),
    UNAVAILABLE("Unavailable", 503);

    private final String code;
    private final int status;

    RefusalCode(String code, int status) {
        this.code = code;
        this.status = status;
    }

    /** Returns the HTTP status of a code; a rule set's own codes are bad requests. */
    public static int statusOf(String code) {
        return Arrays.stream(values())
                .filter(known -> known.code.equals(code))
                .findFirst()
                .orElse(BAD_REQUEST)
                .status;
    }

    public RefusedException because(String message) {
        return new RefusedException(new Refusal(code, message));
    }

    /** Returns whether a failure is a refusal with this code. */
    public boolean isCodeOf(Throwable failure) {
        return failure instanceof RefusedException refused
                && refused.refusal().code().equals(code);
    }
}
