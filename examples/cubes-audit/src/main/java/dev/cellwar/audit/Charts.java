package dev.cellwar.audit;

import static dev.cellwar.core.BadInputException.quote;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.audit.text.Names;
import dev.cellwar.audit.text.Numbers;
import dev.cellwar.chart.BarChart;
import dev.cellwar.chart.BarChart.Bar;
import dev.cellwar.chart.LineChart;
import dev.cellwar.chart.Series;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.files.AtomicFiles;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The SVG charts of a report. Their size does not grow with the number of games.
 *
 * <ul>
 *   <li>{@code turns_to_win_by_player.svg}, fewest first, or {@code winrate_by_player.svg} if the report has win rates
 *       but no mean turns.
 *   <li>{@code average_score_by_player.svg}, if it has mean scores.
 *   <li>{@code scores_by_game.svg}, if it has games: each player's final scores, by that player's game number. Past six
 *       players or 30 games each, every line gets its own panel, and past 128 games a point is the mean of a run of
 *       games.
 *   <li>{@code wins_by_player.svg}, if it has legacy games.
 * </ul>
 *
 * <p>Bars are horizontal, a chart grows with its players, and one who never won has a bar of 0. A name too long for its
 * place is shortened in the middle, and kept whole as a tooltip.
 */
public final class Charts {
    private static final String GREEN = "#16A34A";
    private static final String BLUE = "#2563EB";
    private static final String RED = "#DC2626";
    private static final BigDecimal LARGEST_VALUE = BigDecimal.valueOf(Integer.MAX_VALUE);

    private Charts() {}

    /** Returns each chart that the report has figures for, by file name, or throws a {@link BadInputException}. */
    public static Map<String, String> draw(Report report) {
        try {
            return Collections.unmodifiableMap(drawAll(report));
        } catch (BadInputException e) {
            throw e.at(report.source);
        }
    }

    /** Writes the charts into a folder, which is made if need be, and returns their files. */
    public static List<Path> write(Report report, Path folder) throws IOException {
        Map<String, String> charts = draw(report);
        try (AtomicFiles files = new AtomicFiles()) {
            for (Map.Entry<String, String> chart : charts.entrySet()) {
                files.open(folder.resolve(chart.getKey()))
                        .write(chart.getValue().getBytes(UTF_8));
            }
            files.commit();
        }
        return charts.keySet().stream().map(folder::resolve).toList();
    }

    private static Map<String, String> drawAll(Report report) {
        JsonNode summary = report.summary();
        Map<String, String> charts = new LinkedHashMap<>();
        List<Bar> turns = bars(summary, "average_turns_to_win_by_player");
        turns = turns.isEmpty() ? bars(summary, "turns_to_win_by_player") : turns;
        List<Bar> winrates = turns.isEmpty() ? bars(summary, "winrate_by_player") : List.of();
        List<Bar> scores = bars(summary, "average_score_by_player");
        Set<String> players = new LinkedHashSet<>(scores.stream().map(Bar::name).toList());
        players.addAll(report.scores.keySet());
        if (!turns.isEmpty()) {
            turns.sort(Comparator.comparingDouble(Bar::value));
            charts.put(
                    "turns_to_win_by_player.svg", BarChart.draw("Среднее число ходов до победы", turns, GREEN, "%.1f"));
        }
        if (!winrates.isEmpty()) {
            charts.put(
                    "winrate_by_player.svg",
                    BarChart.draw("Winrate по игрокам", withZeros(winrates, players), GREEN, "%.1f%%"));
        }
        if (!scores.isEmpty()) {
            charts.put("average_score_by_player.svg", BarChart.draw("Средний счёт по игрокам", scores, BLUE, "%.1f"));
        }
        if (!report.scores.isEmpty()) {
            charts.put("scores_by_game.svg", drawScores(report.scores));
        }
        List<Bar> wins = new ArrayList<>();
        report.legacy.byWinner.forEach((name, totals) -> wins.add(new Bar(name, (double) totals.wins)));
        if (!wins.isEmpty()) {
            charts.put("wins_by_player.svg", BarChart.draw("Победы по игрокам", withZeros(wins, players), RED, "%.0f"));
        }
        return charts;
    }

    /** Legacy reports list only those who won, but a player with no wins belongs in the chart. */
    private static List<Bar> withZeros(List<Bar> winners, Set<String> players) {
        Set<String> others = new LinkedHashSet<>(players);
        winners.forEach(bar -> others.remove(bar.name()));
        return Stream.concat(winners.stream(), others.stream().map(name -> new Bar(name, 0)))
                .toList();
    }

    private static String drawScores(Map<String, Series> scores) {
        long run =
                scores.values().stream().mapToLong(Series::valuesPerPoint).max().orElseThrow();
        String score = run == 1 ? "итоговый счёт" : "средний счёт в группе партий (до " + run + " подряд)";
        return LineChart.draw(
                "Счёт игроков по партиям", "По горизонтали: номер партии игрока. По вертикали: " + score + ".", scores);
    }

    private static List<Bar> bars(JsonNode summary, String key) {
        JsonNode map = summary.path(key);
        if (summary.hasNonNull(key) && !map.isObject()) {
            throw new BadInputException(quote(key) + ": expected a number for each player");
        }
        Names.requireWithinLimit(map.size());
        List<Bar> bars = new ArrayList<>();
        for (Map.Entry<String, JsonNode> entry : map.properties()) {
            try {
                bars.add(new Bar(Names.normalize(entry.getKey()), barValue(entry.getValue())));
            } catch (BadInputException e) {
                throw e.at(quote(key) + ", " + quote(entry.getKey()));
            }
        }
        return bars;
    }

    private static double barValue(JsonNode value) {
        String text = Names.trim(value.isTextual() ? value.textValue() : value.toString());
        BigDecimal number = Numbers.DECIMAL_POINT.require(text);
        if (number.signum() < 0 || number.compareTo(LARGEST_VALUE) > 0) {
            throw new BadInputException("expected a number from 0 to " + LARGEST_VALUE + ", but found " + quote(text));
        }
        return number.doubleValue();
    }
}
