package dev.cellwar.cli.simulate;

import dev.cellwar.cli.console.Console;
import dev.cellwar.cli.console.Plural;
import dev.cellwar.cli.console.TextTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** What {@code simulate} prints. The components are the keys of its JSON. */
record SimulationReport(
        String rules,
        long seed,
        long games,
        long moves,
        double seconds,
        long gamesPerSecond,
        long movesPerSecond,
        long draws,
        long unfinished,
        List<Standing> players,
        List<Double> bySeat) {

    record Standing(String name, long wins, long forfeits, Proportion winRate, Proportion score, double meanScore) {}

    static SimulationReport of(String rules, long seed, List<String> names, GameCounts counts, double seconds) {
        List<Standing> players = IntStream.range(0, names.size())
                .mapToObj(player -> new Standing(
                        names.get(player),
                        counts.wins[player],
                        counts.forfeits[player],
                        Proportion.of((double) counts.wins[player], counts.games),
                        Proportion.of(counts.wins[player] + counts.draws / 2.0, counts.games),
                        counts.scoreByPlayer[player] / Math.max(1, counts.scored)))
                .toList();
        return new SimulationReport(
                rules,
                seed,
                counts.games,
                counts.moves,
                seconds,
                Math.round(counts.games / seconds),
                Math.round(counts.moves / seconds),
                counts.draws,
                counts.unfinished,
                players,
                Arrays.stream(counts.scoreBySeat)
                        .mapToObj(sum -> sum / Math.max(1, counts.scored))
                        .toList());
    }

    String text() {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("player", "wins", "win rate (95% interval)", "score, a draw as half"));
        for (Standing player : players) {
            rows.add(List.of(
                    Console.oneLine(player.name()),
                    String.format(Locale.ROOT, "%,d", player.wins()),
                    player.winRate().toString(),
                    player.score().toString()));
        }
        return String.format(
                Locale.ROOT,
                "%s: %s, %s, %,d unfinished\n\n%s%s in %.3f s: %s and %s a second, %.1f moves a game\n",
                rules,
                Plural.of(games, "game"),
                Plural.of(draws, "draw"),
                unfinished,
                players.isEmpty() ? "" : TextTable.format("", rows) + "\n",
                Plural.of(moves, "move"),
                seconds,
                Plural.of(movesPerSecond, "move"),
                Plural.of(gamesPerSecond, "game"),
                (double) moves / games);
    }
}
