package dev.cellwar.cli.simulate;

import dev.cellwar.cli.console.Console;
import dev.cellwar.core.RuleSet;
import dev.cellwar.lab.Experiment;
import dev.cellwar.lab.Lineup;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "simulate", description = "Plays many matches between bots, with the seats rotated.")
public final class SimulateCommand implements Callable<Integer> {
    private final Console console;
    private final Supplier<List<Path>> plugins;

    @Mixin
    RunFlags flags = new RunFlags();

    @Option(names = "--json", description = "Prints the results as JSON.")
    boolean json;

    public SimulateCommand(Console console, Supplier<List<Path>> plugins) {
        this.console = console;
        this.plugins = plugins;
    }

    @Override
    public Integer call() throws IOException {
        RuleSet<?, ?, ?> defaults = flags.check("simulate");
        List<String> seats = flags.match.seats();
        try (Session session = new Session("simulate", flags, plugins.get(), new Output(console, json, null, null))) {
            Lineup<?, ?> lineup = session.lineup(flags.match.ruleOptions().apply(defaults, seats.size()), seats);
            return session.play(
                    Experiment.simulation(lineup, session.seed()), game -> Session.each("--seat", game.players()));
        }
    }
}
