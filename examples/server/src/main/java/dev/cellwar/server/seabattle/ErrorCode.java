package dev.cellwar.server.seabattle;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Refusal;
import dev.cellwar.core.RefusedException;
import dev.cellwar.server.host.RefusalCode;
import java.util.Arrays;
import java.util.function.Supplier;

/** The codes of the {@code error} event, besides those of the server's limits. */
enum ErrorCode {
    NAME_NOT_VALID,
    STATE_NOT_VALID,
    SHOT_NOT_VALID,
    OPTIONS_NOT_VALID,
    INVITE_NOT_VALID,
    CHAT_NOT_VALID;

    RefusedException because(String message) {
        return new RefusedException(new Refusal(name(), message));
    }

    static boolean isCodeOf(RefusedException refused) {
        return Arrays.stream(values())
                .anyMatch(code -> code.name().equals(refused.refusal().code()));
    }

    /** Returns what is read, and gives this code to whatever is wrong with it. */
    <T> T reading(Supplier<T> reader) {
        try {
            return reader.get();
        } catch (BadInputException e) {
            throw RefusalCode.SET_ASIDE.isCodeOf(e) || RefusalCode.UNAVAILABLE.isCodeOf(e)
                    ? e
                    : because(e.getMessage());
        }
    }
}
