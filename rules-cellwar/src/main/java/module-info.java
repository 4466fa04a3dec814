/** CellWar, a fog-of-war wargame. */
open module dev.cellwar.rules.cellwar {
    requires transitive dev.cellwar.core;
    requires static org.jspecify;

    exports dev.cellwar.rules.cellwar;

    uses dev.cellwar.rules.cellwar.UnitPlugin;

    provides dev.cellwar.core.RuleSet with
            dev.cellwar.rules.cellwar.CellWar;
    provides dev.cellwar.rules.cellwar.UnitPlugin with
            dev.cellwar.rules.cellwar.Factory,
            dev.cellwar.rules.cellwar.Fortification,
            dev.cellwar.rules.cellwar.Infantry;
}
