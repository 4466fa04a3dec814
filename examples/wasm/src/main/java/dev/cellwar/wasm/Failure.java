package dev.cellwar.wasm;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.PluginException;
import dev.cellwar.core.RefusedException;
import java.util.regex.Pattern;

/** An error as the server words it, but for the code {@code NotInstalled}, at which a page may turn to a server. */
record Failure(String code, String message) {
    /** These errors have no class of their own, and gain places on their way out. */
    private static final Pattern ABSENT = Pattern.compile(
            "(^|: )(unknown (rule set|unit|bot|command) '|needs the (rule set|plug-in) '|needs version [0-9]+ of )");

    static Failure of(RuntimeException failure) {
        if (failure instanceof RefusedException refused) {
            return new Failure(refused.refusal().code(), refused.refusal().message());
        } else if (failure instanceof BadInputException bad) {
            return new Failure(
                    namesSomethingAbsent(bad.getMessage()) ? "NotInstalled" : "BadRequest", bad.getMessage());
        }
        return new Failure(
                "RulesFailed",
                failure instanceof PluginException ? String.valueOf(failure.getMessage()) : failure.toString());
    }

    static boolean namesSomethingAbsent(String message) {
        return ABSENT.matcher(message).find();
    }
}
