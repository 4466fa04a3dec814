package dev.cellwar.cli.solving;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cellwar.cli.console.Console;
import dev.cellwar.cli.console.Plural;
import dev.cellwar.cli.console.TextTable;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.json.Json;
import dev.cellwar.core.json.Options;
import dev.cellwar.lab.solving.GameSize;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Prints the size of a game. */
@Command(name = "explore", description = "Counts the positions and information sets of a game.", footer = """

            Keys of --json:
              positions           The distinct states, within --depth if that is given. A step is a move.
              positions_by_depth  The distinct states after 0, 1, ... moves; one may count at several depths.
                                  With cycles and no --depth, it ends at the last depth with a new one.
              information_sets    Those of all seats; null if they are endless, or too many to count.
              complete            Whether no position was left out, by the depth, the limit, unlisted moves
                                  or endless draws.

            Without --depth, a game that is too large is counted to the last depth that fits, with a warning.""")
public final class ExploreCommand implements Runnable {
    private static final int DEEPEST = 1_000_000;

    private record Report(
            String rules, JsonNode options, int positions, List<Integer> positionsByDepth, boolean complete) {}

    private final Console console;

    @Option(names = "--depth", paramLabel = "N", description = "Stops after this many moves.")
    @Nullable
    Integer depth;

    @Mixin
    GameFlags game = new GameFlags();

    @Mixin
    WalkFlags walk = new WalkFlags();

    public ExploreCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        if (depth != null) {
            BadInputException.requireRange("--depth", depth, 0, DEEPEST);
        }
        RuleSet<?, ?, ?> rules = game.rules();
        GameSize size =
                walk.run(console, rules, analysis -> depth == null ? analysis.explore() : analysis.explore(depth));
        console.print(walk.json ? json(rules, size) + "\n" : text(rules, size));
        size.stoppedBy().ifPresent(refusal -> console.warn(WalkFlags.withRemedy(refusal)));
    }

    private static JsonNode json(RuleSet<?, ?, ?> rules, GameSize size) {
        Report report =
                new Report(rules.id(), Options.of(rules), size.positions(), size.positionsByDepth(), size.complete());
        return ((ObjectNode) Json.tree(report))
                .put("information_sets", size.informationSets().orElse(null));
    }

    private static String text(RuleSet<?, ?, ?> rules, GameSize size) {
        List<List<String>> rows = new ArrayList<>(List.of(List.of("Moves", "Positions")));
        for (int positions : size.positionsByDepth()) {
            rows.add(List.of(Integer.toString(rows.size() - 1), String.format(Locale.ROOT, "%,d", positions)));
        }
        return rules.id() + ": " + Plural.of(size.positions(), "position")
                + (size.complete()
                        ? ", which is all of them"
                        : " within " + Plural.of(rows.size() - 2, "move") + ", which may not be all")
                + "\nInformation sets: "
                + size.informationSets()
                        .map(sets -> String.format(Locale.ROOT, "%,d", sets))
                        .orElse("endless, or too many to count")
                + "\n" + TextTable.format("  ", rows);
    }
}
