package dev.cellwar.cli.solving;

import dev.cellwar.cli.setup.RuleOptionFlags;
import dev.cellwar.core.Registry;
import dev.cellwar.core.RuleSet;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Which game {@code explore} and {@code solve} walk, as a mixin. */
final class GameFlags {
    @Parameters(paramLabel = "ID", description = "The rule set.")
    String id = "";

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Taken like the lab's other commands, but nothing is left to chance.")
    long seed;

    @Mixin
    RuleOptionFlags options = new RuleOptionFlags();

    RuleSet<?, ?, ?> rules() {
        return options.apply(Registry.ruleSets().get(id));
    }
}
