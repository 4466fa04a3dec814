package dev.cellwar.lab;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import de.siegmar.fastcsv.writer.CsvWriter;
import dev.cellwar.chart.BandChart;
import dev.cellwar.chart.Interval;
import dev.cellwar.core.json.Json;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A sweep's figures, for people, as JSON and as CSV. */
final class SweepReport {
    private static final int MOST_CHARTS = 48;
    private static final int FIGURES_A_TABLE = 4;
    private static final Pattern FORMULA = Pattern.compile("['\\s]*[=+\\-@＝＋－＠]");

    /** The components are the keys of a crossing's JSON. */
    record Found(
            String figure,
            String key,
            JsonNode from,
            JsonNode to,
            double estimate,
            boolean certain,
            Map<String, JsonNode> held) {}

    /** The components are the keys of a player's JSON. */
    record Row(String name, double score, double low, double high, long wins, long forfeits) {}

    private final Plan plan;
    private final List<Tally> tallies;
    private final Summary summary;
    private final SweepFigures figures;
    private final List<Found> crossings = new ArrayList<>();
    private final List<String> findings = new ArrayList<>();

    SweepReport(Plan plan, List<Tally> tallies, Summary summary) {
        this.plan = plan;
        this.tallies = tallies;
        this.summary = summary;
        figures = new SweepFigures(plan, tallies);
        for (String name : figures.names.stream().filter(figures::isShare).toList()) {
            for (SweepFigures.Line line : figures.lines) {
                List<Estimate> shares = figures.along(line, name);
                Crossing.find(shares).forEach(crossing -> addCrossing(name, line, shares, crossing));
            }
        }
    }

    private void addCrossing(String name, SweepFigures.Line line, List<Estimate> shares, Crossing crossing) {
        String key = figures.axis.key();
        String from = figures.axis.values().get(crossing.before());
        String to = figures.axis.values().get(crossing.after());
        double estimate = Double.NaN;
        if (crossing.isCertain() && figures.axis.isNumeric()) {
            double first = shares.get(crossing.before()).value();
            double part =
                    (Crossing.HALF - first) / (shares.get(crossing.after()).value() - first);
            estimate = Double.parseDouble(from) + part * (Double.parseDouble(to) - Double.parseDouble(from));
        }
        crossings.add(new Found(name, key, typed(from), typed(to), estimate, crossing.isCertain(), typed(line.held())));
        findings.add((line.held().isEmpty() ? "" : "With " + describe(line.held()) + ", ") + label(name)
                + " crosses one half between "
                + key + "=" + from + " and " + key + "=" + to
                + (crossing.isCertain() ? "" : ", but that may be chance")
                + (Double.isNaN(estimate)
                        ? ""
                        : ", at about "
                                + BigDecimal.valueOf(estimate)
                                        .setScale(
                                                1 + Math.max(new BigDecimal(from).scale(), new BigDecimal(to).scale()),
                                                RoundingMode.HALF_EVEN)
                                        .toPlainString())
                + ".");
    }

    private static JsonNode typed(String value) {
        return Json.tree(Numbers.isPlain(value) ? new BigDecimal(value) : value);
    }

    private static Map<String, JsonNode> typed(Map<String, String> values) {
        return values.entrySet().stream()
                .collect(Collectors.toMap(Map.Entry::getKey, value -> typed(value.getValue())));
    }

    private static String describe(Map<String, String> values) {
        return values.entrySet().stream()
                .map(value -> value.getKey() + "=" + value.getValue())
                .collect(Collectors.joining(", "));
    }

    /** A player's figure carries its name, unless that is varied too. */
    private String label(String figure) {
        if (!figure.matches("player_[1-8](_wins)?")) {
            return figure;
        }
        int place = figure.charAt("player_".length()) - '1';
        List<String> names = plan.settings().stream()
                .map(Plan.Setting::players)
                .filter(players -> place < players.size())
                .map(players -> players.get(place))
                .distinct()
                .toList();
        return names.size() == 1 ? figure + " (" + names.get(0) + ")" : figure;
    }

    ObjectNode json() {
        ObjectNode json = summary.json();
        ArrayNode points = json.putArray("points");
        for (int point = 0; point < tallies.size(); point++) {
            Tally tally = tallies.get(point);
            List<Row> players = new ArrayList<>();
            for (String name : plan.setting(point).players()) {
                int place = players.size();
                Estimate score = tally.byPlayer.get(place).estimate();
                players.add(new Row(
                        name,
                        score.value(),
                        score.low(),
                        score.high(),
                        tally.counts.wins[place],
                        tally.counts.forfeits[place]));
            }
            ObjectNode row = points.addObject();
            row.set("values", Json.tree(typed(Variable.valuesAt(plan.varied(), point))));
            row.put("games", tally.counts.games)
                    .put("moves", tally.counts.moves)
                    .put("draws", tally.counts.draws)
                    .put("unfinished", tally.counts.unfinished);
            row.set("players", Json.tree(players));
            row.set(
                    "by_seat",
                    Json.tree(tally.bySeat.stream()
                            .map(mean -> mean.estimate().value())
                            .toList()));
            ObjectNode measures = row.putObject("measures");
            tally.measures.forEach((name, mean) -> measures.set(name, Json.tree(mean.estimate())));
        }
        return json.set("crossings", Json.tree(crossings));
    }

    String csv() {
        StringWriter text = new StringWriter();
        try (CsvWriter csv = CsvWriter.builder().build(text)) {
            List<String> head =
                    new ArrayList<>(plan.varied().stream().map(Variable::key).toList());
            head.addAll(List.of("games", "moves", "draws", "unfinished"));
            figures.names.forEach(name -> head.addAll(List.of(name, name + "_low", name + "_high")));
            csv.writeRecord(head.stream().map(SweepReport::cell).toList());
            for (int point = 0; point < tallies.size(); point++) {
                Counts counts = tallies.get(point).counts;
                List<String> row = new ArrayList<>();
                Variable.valuesAt(plan.varied(), point).values().forEach(value -> row.add(cell(value)));
                LongStream.of(counts.games, counts.moves, counts.draws, counts.unfinished)
                        .forEach(count -> row.add(Long.toString(count)));
                for (String name : figures.names) {
                    Estimate figure = figures.at(point, name);
                    DoubleStream.of(figure.value(), figure.low(), figure.high())
                            .forEach(value -> row.add(
                                    Double.isNaN(value)
                                            ? ""
                                            : BigDecimal.valueOf(value).toPlainString()));
                }
                csv.writeRecord(row);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static String cell(String text) {
        return FORMULA.matcher(text).lookingAt() && !Numbers.isPlain(text) ? "'" + text : text;
    }

    Report report() {
        List<Report.Section> sections = new ArrayList<>();
        List<String> charts = new ArrayList<>();
        int lineGroups = (figures.lines.size() + BandChart.MOST_LINES - 1) / BandChart.MOST_LINES;
        for (int first = 0; first < figures.names.size(); first += FIGURES_A_TABLE) {
            List<String> names = figures.names.subList(first, Math.min(figures.names.size(), first + FIGURES_A_TABLE));
            int drawn = charts.size();
            for (String name : names) {
                for (int group = 0; group < lineGroups && charts.size() < MOST_CHARTS; group++) {
                    charts.add(chart(name, group * BandChart.MOST_LINES));
                }
            }
            sections.add(new Report.Section(
                    first == 0 ? "Means, with 95% intervals" : "More means",
                    List.of(),
                    List.copyOf(charts.subList(drawn, charts.size())),
                    table(names)));
        }
        if (sections.isEmpty()) {
            sections.add(new Report.Section(
                    "Games", List.of("These rules have no seats, and name no measures."), List.of(), table(List.of())));
        }
        List<String> notes =
                findings.isEmpty() ? List.of("Nothing crosses one half along " + figures.axis.key() + ".") : findings;
        sections.add(0, new Report.Section("Where the result is even", notes, List.of(), List.of()));
        String keys = plan.varied().stream().map(Variable::key).collect(Collectors.joining(", "));
        String cut = (long) lineGroups * figures.names.size() > MOST_CHARTS
                ? " A page has charts of only the first figures."
                : "";
        return new Report(summary.rules() + ": a sweep of " + keys, summary.describe() + cut, sections);
    }

    private String chart(String name, int firstLine) {
        Map<String, List<Interval>> lines = new LinkedHashMap<>();
        figures.lines.stream()
                .skip(firstLine)
                .limit(BandChart.MOST_LINES)
                .forEach(line -> lines.put(
                        describe(line.held()),
                        figures.along(line, name).stream()
                                .map(Estimate::interval)
                                .toList()));
        return BandChart.draw(label(name), figures.axis.key(), figures.axis.values(), lines, figures.isShare(name));
    }

    private List<List<String>> table(List<String> names) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(Stream.of(
                        plan.varied().stream().map(Variable::key),
                        Stream.of("games"),
                        names.stream().map(this::label))
                .flatMap(cells -> cells)
                .toList());
        for (int point = 0; point < tallies.size(); point++) {
            List<String> row =
                    new ArrayList<>(Variable.valuesAt(plan.varied(), point).values());
            row.add(Numbers.whole(tallies.get(point).counts.games));
            for (String name : names) {
                row.add(figures.at(point, name).toString());
            }
            rows.add(row);
        }
        return rows;
    }
}
