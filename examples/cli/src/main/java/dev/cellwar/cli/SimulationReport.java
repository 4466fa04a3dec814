package dev.cellwar.cli;

import java.util.ArrayList;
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
        List<Standing> players) {

    record Standing(String name, long wins, long forfeits, Share winRate, Share score) {}

    static SimulationReport of(String rules, long seed, List<String> names, Tally tally, double seconds) {
        List<Standing> players = IntStream.range(0, names.size())
                .mapToObj(player -> new Standing(
                        names.get(player),
                        tally.wins[player],
                        tally.forfeits[player],
                        Share.of((double) tally.wins[player], tally.games),
                        Share.of(tally.wins[player] + tally.draws / 2.0, tally.games)))
                .toList();
        return new SimulationReport(
                rules,
                seed,
                tally.games,
                tally.moves,
                seconds,
                Math.round(tally.games / seconds),
                Math.round(tally.moves / seconds),
                tally.draws,
                tally.unfinished,
                players);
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
                Words.count(games, "game"),
                Words.count(draws, "draw"),
                unfinished,
                players.isEmpty() ? "" : Words.table("", rows) + "\n",
                Words.count(moves, "move"),
                seconds,
                Words.count(movesPerSecond, "move"),
                Words.count(gamesPerSecond, "game"),
                (double) moves / games);
    }
}
