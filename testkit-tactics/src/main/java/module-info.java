import dev.cellwar.rules.tactics.UnitPlugin;

/** The unit laws, for any unit of Tactics. */
module dev.cellwar.testkit.tactics {
    requires transitive dev.cellwar.rules.tactics;
    requires dev.cellwar.testkit;
    requires static org.jspecify;

    exports dev.cellwar.testkit.tactics;

    uses UnitPlugin;
}
