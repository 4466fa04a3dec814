import dev.cellwar.core.RuleSet;
import dev.cellwar.rules.tactics.CommandPlugin;
import dev.cellwar.rules.tactics.Tactics;
import dev.cellwar.rules.tactics.UnitPlugin;
import dev.cellwar.rules.tactics.units.Hunter;
import dev.cellwar.rules.tactics.units.Mage;
import dev.cellwar.rules.tactics.units.Raven;
import dev.cellwar.rules.tactics.units.Swordsman;
import dev.cellwar.rules.tactics.units.Tower;

/** Tactics: a battle that plays itself from a scenario. */
open module dev.cellwar.rules.tactics {
    requires transitive dev.cellwar.core;
    requires com.fasterxml.jackson.core;
    requires static org.jspecify;

    exports dev.cellwar.rules.tactics;
    exports dev.cellwar.rules.tactics.units;

    uses CommandPlugin;
    uses UnitPlugin;

    provides RuleSet with
            Tactics;
    provides UnitPlugin with
            Hunter,
            Mage,
            Raven,
            Swordsman,
            Tower;
}
