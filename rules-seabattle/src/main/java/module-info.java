import dev.cellwar.core.RuleSet;
import dev.cellwar.rules.seabattle.SeaBattle;

/** Sea battle for two players. */
open module dev.cellwar.rules.seabattle {
    requires transitive dev.cellwar.core;
    requires static org.jspecify;

    exports dev.cellwar.rules.seabattle;

    provides RuleSet with
            SeaBattle;
}
