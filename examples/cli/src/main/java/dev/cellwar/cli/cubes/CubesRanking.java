package dev.cellwar.cli.cubes;

import dev.cellwar.audit.Player;
import dev.cellwar.audit.Summary;
import dev.cellwar.cli.console.Console;
import dev.cellwar.cli.console.Plural;
import dev.cellwar.cli.console.TextTable;
import dev.cellwar.rules.cubes.Expectation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** The audit's results as tables, fewest turns first. */
final class CubesRanking {
    private final List<List<String>> rows = new ArrayList<>();

    private CubesRanking(String... figures) {
        rows.add(Stream.concat(Stream.of("Rank", "Player", "Strategy"), Stream.of(figures))
                .toList());
    }

    static String sampled(Summary summary, long tours) {
        CubesRanking table = new CubesRanking("Turns", "95% interval", "Fewest", "Most", "Rolls", "Score");
        for (Summary.Standing standing : summary.ranking()) {
            double turns = standing.turns();
            double margin = standing.margin();
            table.add(
                    standing.player(),
                    withDecimals(turns, 2),
                    Double.isNaN(margin)
                            ? "-"
                            : withDecimals(Math.max(1, turns - margin), 2) + " to " + withDecimals(turns + margin, 2),
                    Integer.toString(standing.fewestTurns()),
                    Integer.toString(standing.mostTurns()),
                    withDecimals(standing.rolls(), 1),
                    withDecimals(standing.score(), 1));
        }
        return "Mean turns to reach 1000, over " + Plural.of(tours, "game") + " each\n"
                + TextTable.format("", table.rows);
    }

    static String exact(List<Player> players) {
        CubesRanking table = new CubesRanking("Turns", "Deviation", "Rolls", "Fouls", "Strikes", "Score");
        List<Map.Entry<Player, Expectation>> ranked = players.parallelStream()
                .map(player -> Map.entry(player, player.exact()))
                .sorted(Comparator.comparingDouble(entry -> entry.getValue().turns()))
                .toList();
        for (Map.Entry<Player, Expectation> entry : ranked) {
            Expectation mean = entry.getValue();
            table.add(
                    entry.getKey(),
                    Stream.of(
                                    mean.turns(),
                                    mean.turnsDeviation(),
                                    mean.rolls(),
                                    mean.fouls(),
                                    mean.strikes(),
                                    mean.score())
                            .map(figure -> withDecimals(figure, 6))
                            .toArray(String[]::new));
        }
        return "Expected turns to reach 1000, computed exactly\n" + TextTable.format("", table.rows);
    }

    private void add(Player player, String... figures) {
        String strategy =
                player.strategy().name() + (player.strategy().takesThreshold() ? ":" + player.threshold() : "");
        Stream<String> labels = Stream.of(Integer.toString(rows.size()), Console.oneLine(player.name()), strategy);
        rows.add(Stream.concat(labels, Stream.of(figures)).toList());
    }

    private static String withDecimals(double value, int decimals) {
        return String.format(Locale.ROOT, "%." + decimals + "f", value);
    }
}
