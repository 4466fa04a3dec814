package dev.cellwar.lab;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cellwar.chart.Interval;
import dev.cellwar.chart.IntervalChart;
import dev.cellwar.core.json.Json;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A tournament's figures, for people and as JSON. */
final class TournamentReport {
    /** The components are the keys of a player's JSON. */
    record Row(
            String name,
            long games,
            double score,
            double rating,
            double low,
            double high,
            long wins,
            long forfeits,
            double scoreLow,
            double scoreHigh,
            List<Double> bySeat,
            List<Double> against) {}

    /** The components are the keys of a table's JSON. */
    record TableRow(List<Integer> players, long games, List<Double> scores, double meanMoves) {}

    /** A larger cross table would not fit the page with them. */
    private static final int MOST_WITH_TENTHS = 8;

    private final Summary summary;
    private final Thinking thinking;
    private final List<Estimate> ratings;
    private final List<Row> players = new ArrayList<>();
    private final List<TableRow> tables = new ArrayList<>();
    /** The players' places, best first. */
    private final List<Integer> ranked;

    TournamentReport(Plan plan, List<Tally> tallies, Summary summary, Thinking thinking) {
        this.summary = summary;
        this.thinking = thinking;
        int count = summary.players().size();
        int seats = summary.bySeat().size();
        List<Mean> byPlayerAndSeat = Mean.several(count * seats);
        for (List<Integer> places : plan.tables()) {
            Tally tally = tallies.get(tables.size());
            for (int i = 0; i < seats * seats; i++) {
                byPlayerAndSeat.get(places.get(i / seats) * seats + i % seats).add(tally.byPlayerAndSeat.get(i));
            }
            tables.add(new TableRow(
                    places.stream().map(place -> place + 1).toList(),
                    tally.counts.games,
                    values(tally.byPlayer),
                    (double) tally.counts.moves / tally.counts.games));
        }
        Ratings fit = new Ratings(plan, tallies);
        ratings = fit.estimates();
        for (Summary.Standing player : summary.players()) {
            int place = players.size();
            Estimate rating = ratings.get(place);
            players.add(new Row(
                    player.name(),
                    player.games(),
                    player.score().value(),
                    rating.value(),
                    rating.low(),
                    rating.high(),
                    player.wins(),
                    player.forfeits(),
                    player.score().low(),
                    player.score().high(),
                    values(byPlayerAndSeat.subList(place * seats, (place + 1) * seats)),
                    IntStream.range(0, count)
                            .mapToObj(other -> fit.share(place, other))
                            .toList()));
        }
        ranked = IntStream.range(0, count)
                .boxed()
                .sorted(Comparator.comparingDouble(place -> -ratings.get(place).value()))
                .toList();
    }

    private static List<Double> values(List<Mean> means) {
        return means.stream().map(mean -> mean.estimate().value()).toList();
    }

    ObjectNode json() {
        ObjectNode json = summary.json();
        json.set("players", Json.tree(players));
        json.set(
                "by_seat",
                Json.tree(summary.bySeat().stream().map(Estimate::value).toList()));
        json.set("seats", Json.tree(summary.bySeat()));
        json.putObject("length")
                .put("mean", (double) summary.moves() / summary.games())
                .put("shortest", summary.shortest())
                .put("longest", summary.longest());
        return json.set("tables", Json.tree(tables));
    }

    Report report() {
        return new Report(
                summary.rules() + ": a tournament of " + players.size() + " players",
                summary.describe(),
                List.of(ratingSection(), crossTable(), seatSection()));
    }

    /** A name may be entered twice, so its number goes with it. */
    private String label(int place) {
        return "#" + (place + 1) + " " + players.get(place).name;
    }

    private Report.Section ratingSection() {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("player", "rating", "95% interval", "games", "mean score", "forfeits", "time a move"));
        Map<String, Interval> bars = new LinkedHashMap<>();
        for (int place : ranked) {
            Row player = players.get(place);
            bars.put(label(place), ratings.get(place).interval());
            rows.add(List.of(
                    label(place),
                    Numbers.signed(player.rating),
                    Numbers.signed(player.low) + " to " + Numbers.signed(player.high),
                    Numbers.whole(player.games),
                    summary.players().get(place).score().toString(),
                    Numbers.whole(player.forfeits),
                    Numbers.duration(thinking.secondsPerMove(place))));
        }
        return new Report.Section(
                "Ratings",
                List.of("On the Elo scale, where the average player is 0 and a lead of 100 means 64% of the points."),
                List.of(IntervalChart.draw("Rating, with its 95% interval", bars, 0)),
                rows);
    }

    private Report.Section crossTable() {
        List<List<String>> rows = new ArrayList<>();
        rows.add(row("player", ranked.stream().map(place -> "#" + (place + 1))));
        for (int place : ranked) {
            rows.add(row(
                    label(place),
                    ranked.stream()
                            .map(other -> Numbers.percent(
                                    players.get(place).against.get(other), ranked.size() <= MOST_WITH_TENTHS))));
        }
        return new Report.Section(
                "Cross table",
                List.of("How often the row did better than the column, with a level game as half."),
                List.of(),
                rows);
    }

    private Report.Section seatSection() {
        Map<String, Interval> bars = new LinkedHashMap<>();
        summary.bySeat().forEach(score -> bars.put("seat " + (bars.size() + 1), score.interval()));
        List<List<String>> rows = new ArrayList<>();
        rows.add(row("player", bars.keySet().stream()));
        rows.add(row("all", summary.bySeat().stream().map(Estimate::toString)));
        for (int place : ranked) {
            rows.add(row(label(place), players.get(place).bySeat.stream().map(Numbers::decimal)));
        }
        double even =
                summary.bySeat().stream().mapToDouble(Estimate::value).average().orElseThrow();
        List<String> charts = Double.isNaN(even)
                ? List.of()
                : List.of(IntervalChart.draw("Mean score of each seat, with its 95% interval", bars, even));
        return new Report.Section("Mean score by seat", List.of(), charts, rows);
    }

    private static List<String> row(String first, Stream<String> rest) {
        return Stream.concat(Stream.of(first), rest).toList();
    }
}
