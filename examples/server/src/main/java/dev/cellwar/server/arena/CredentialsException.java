package dev.cellwar.server.arena;

import dev.cellwar.core.BadInputException;
import io.javalin.http.HttpStatus;

/** A wrong password or token, with the status that the arena's clients expect of it. */
final class CredentialsException extends BadInputException {
    private final HttpStatus status;
    private final String code;

    private CredentialsException(HttpStatus status, String code, String message) {
        super(message);
        this.status = status;
        this.code = code;
    }

    static CredentialsException wrongPassword() {
        return new CredentialsException(HttpStatus.UNAUTHORIZED, "WrongPassword", "this login has another password");
    }

    static CredentialsException badToken(String why) {
        return new CredentialsException(HttpStatus.BAD_REQUEST, "BadToken", "token: " + why);
    }

    int status() {
        return status.getCode();
    }

    String code() {
        return code;
    }
}
