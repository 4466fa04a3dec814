package dev.cellwar.cli.simulate;

import dev.cellwar.cli.console.Console;
import dev.cellwar.cli.console.Plural;
import dev.cellwar.cli.console.TextTable;
import dev.cellwar.lab.Estimate;
import dev.cellwar.lab.Experiment;
import dev.cellwar.lab.Report;
import dev.cellwar.lab.Results;
import dev.cellwar.lab.Summary;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Results as a terminal shows them. */
final class ResultsText {
    private ResultsText() {}

    static String of(Results results) {
        return results.kind() == Experiment.Kind.SIMULATION ? simulation(results.summary()) : report(results.report());
    }

    private static String report(Report report) {
        StringBuilder text = new StringBuilder(Console.oneLine(report.title()) + "\n" + report.summary() + "\n");
        for (Report.Section section : report.sections()) {
            text.append('\n').append(section.heading()).append('\n');
            section.notes()
                    .forEach(note ->
                            text.append("  ").append(Console.oneLine(note)).append('\n'));
            text.append(table("  ", section.rows()));
        }
        return text.toString();
    }

    private static String table(String indent, List<List<String>> rows) {
        return TextTable.format(
                indent,
                rows.stream()
                        .map(row -> row.stream().map(Console::oneLine).toList())
                        .toList());
    }

    private static String simulation(Summary all) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("player", "wins", "win rate (95% interval)", "score, a draw as half"));
        for (Summary.Standing player : all.players()) {
            rows.add(List.of(
                    player.name(),
                    String.format(Locale.ROOT, "%,d", player.wins()),
                    percent((double) player.wins(), all.games()),
                    percent(player.wins() + all.draws() / 2.0, all.games())));
        }
        return String.format(
                Locale.ROOT,
                "%s: %s, %s, %,d unfinished\n\n%s%s in %.3f s: %s and %s a second, %.1f moves a game\n",
                Console.oneLine(all.rules()),
                Plural.of(all.games(), "game"),
                Plural.of(all.draws(), "draw"),
                all.unfinished(),
                all.players().isEmpty() ? "" : table("", rows) + "\n" + meanScores(all),
                Plural.of(all.moves(), "move"),
                all.seconds(),
                Plural.of(Math.round(all.moves() / all.seconds()), "move"),
                Plural.of(Math.round(all.games() / all.seconds()), "game"),
                (double) all.moves() / all.games());
    }

    private static String meanScores(Summary all) {
        if (all.stoppedAtLimit() == all.games()) {
            return "";
        }
        return "Mean scores by player: "
                + all.players().stream()
                        .map(player -> player.score().toString())
                        .collect(Collectors.joining(", ")) + "\nMean scores by seat:   "
                + all.bySeat().stream().map(Estimate::toString).collect(Collectors.joining(", ")) + "\n\n";
    }

    private static String percent(double successes, long games) {
        Estimate share = Estimate.share(successes, (double) games);
        return String.format(
                Locale.ROOT, "%.1f%% (%.1f to %.1f)", 100 * share.value(), 100 * share.low(), 100 * share.high());
    }
}
