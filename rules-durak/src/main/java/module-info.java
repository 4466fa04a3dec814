import dev.cellwar.core.RuleSet;
import dev.cellwar.rules.durak.Durak;

/** Durak, the card game, for two. */
open module dev.cellwar.rules.durak {
    requires transitive dev.cellwar.core;
    requires static org.jspecify;

    exports dev.cellwar.rules.durak;

    provides RuleSet with
            Durak;
}
