package dev.cellwar.cli;

import dev.cellwar.core.Match;
import dev.cellwar.core.Outcome;
import dev.cellwar.core.Registry;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.Seat;
import dev.cellwar.core.text.Terminal;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "demo", description = "Plays a short match of every rule set, and says how each ended.")
final class DemoCommand implements Runnable {
    private static final int MOST_MOVES = 20_000;

    private final Console console;

    @Mixin
    SeedOption seed = new SeedOption();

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
                .map(seat -> seat == Seat.FIRST ? SetUp.usualBot(rules) : "random")
                .toList();
        Limits limits = new Limits();
        limits.maxMoves(MOST_MOVES);
        Match<M, V> match = new BotMatches<>(rules, Who.parseAll(names, rules), limits)
                .play(seed.get(console), 0, (player, reason) -> {});
        Terminal<M, V> terminal = PlainTerminal.of(rules);
        String moves = Words.count(match.length() - 1, names.isEmpty() ? "step" : "move");
        console.say(terminal.summary() + "\n");
        console.say(terminal.render(match.reveal(), console.ink()));
        console.say(rules.id() + ": " + match.outcome().orElse(Outcome.unfinished("reached the limit of moves")) + " ("
                + (names.isEmpty() ? "" : String.join(" against ", names) + ", ") + moves + ")\n");
    }
}
