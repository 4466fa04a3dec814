package dev.cellwar.testkit.tactics;

import dev.cellwar.core.BadInputException;
import dev.cellwar.core.PluginException;
import java.util.Optional;
import java.util.function.Function;

/**
 * A law, as a test of one battle.
 *
 * @param test says how a battle breaks it, if it does
 */
record BattleLaw(String name, Function<Battle, Optional<String>> test) {
    /** A battle that cannot be played to its end shows no law to hold, and so breaks each. */
    Optional<String> breachIn(Battle battle) {
        try {
            return test.apply(battle);
        } catch (PluginException | BadInputException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }
}
