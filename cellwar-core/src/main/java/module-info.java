/** The turn loop, registries, visibility, replays and generic bots. It knows no game. */
module dev.cellwar.core {
    requires transitive com.fasterxml.jackson.databind;
    requires jackson.dataformat.msgpack;
    requires msgpack.core;
    requires static org.jspecify;

    exports dev.cellwar.core;
    exports dev.cellwar.core.bots;
    exports dev.cellwar.core.files;
    exports dev.cellwar.core.json;
    exports dev.cellwar.core.learning;
    exports dev.cellwar.core.replay;
    exports dev.cellwar.core.secrets;
    exports dev.cellwar.core.text;
    exports dev.cellwar.core.world;

    uses dev.cellwar.core.RuleSet;
    uses dev.cellwar.core.bots.BotPlugin;
}
