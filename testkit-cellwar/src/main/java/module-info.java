/** The unit laws, for authors of CellWar units. */
module dev.cellwar.testkit.cellwar {
    requires transitive dev.cellwar.rules.cellwar;
    requires transitive dev.cellwar.testkit;
    requires static org.jspecify;

    exports dev.cellwar.testkit.cellwar;

    uses dev.cellwar.rules.cellwar.UnitPlugin;
}
