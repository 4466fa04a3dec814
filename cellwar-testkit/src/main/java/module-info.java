/** The seven laws, for any rule set. */
open module dev.cellwar.testkit {
    requires transitive dev.cellwar.core;
    requires transitive net.jqwik.api;
    requires static org.jspecify;

    exports dev.cellwar.testkit;
}
