package dev.cellwar.cli;

import dev.cellwar.cli.console.Console;
import dev.cellwar.cli.console.JsonTerminal;
import dev.cellwar.cli.console.Plural;
import dev.cellwar.cli.setup.MatchSetup;
import dev.cellwar.cli.setup.SeedFlag;
import dev.cellwar.core.Chance;
import dev.cellwar.core.Match;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.Registry;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.bots.Bot;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.core.text.Terminal;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "demo", description = "Plays a short match of every rule set, and says how each ended.", footer = """

            It seats basic, or random where there is none, against random, and stops at 20,000 moves.""")
final class DemoCommand implements Runnable {
    private static final int MOST_MOVES = 20_000;

    private final Console console;

    @Mixin
    SeedFlag seed = new SeedFlag();

    DemoCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        for (RuleSet<?, ?, ?> rules : Registry.ruleSets().all()) {
            play(rules);
        }
    }

    private <M, V> void play(RuleSet<?, M, V> rules) {
        List<String> names = Seat.first(rules.seats()).stream()
                .map(seat -> seat == Seat.FIRST ? MatchSetup.defaultBot(rules) : "random")
                .toList();
        Match<M, V> match = Match.start(rules, seed.get(console));
        List<Bot<M, V>> bots = Seat.first(rules.seats()).stream()
                .map(seat ->
                        Bots.named(rules, names.get(seat.index()), Chance.derive(seed.get(console), seat.number())))
                .toList();
        Bots.playOut(match, bots, MOST_MOVES);
        Terminal<M, V> terminal = JsonTerminal.of(rules);
        String moves = Plural.of(match.length() - 1, names.isEmpty() ? "step" : "move");
        console.println(terminal.summary() + "\n");
        console.println(terminal.render(match.reveal(), console.ink()));
        console.println(rules.id() + ": " + match.outcome().orElse(Outcome.unfinished("reached the limit of moves"))
                + " (" + (names.isEmpty() ? "" : String.join(" against ", names) + ", ") + moves + ")\n");
    }
}
