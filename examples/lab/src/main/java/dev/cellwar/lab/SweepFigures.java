package dev.cellwar.lab;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A sweep's figures by name, and the lines that they make along the key with the most values. */
final class SweepFigures {
    /** The points at which only the axis varies, and the values of the other keys there. */
    record Line(Map<String, String> held, List<Integer> points) {}

    private static final Pattern DIGITS = Pattern.compile("[0-9]{1,19}");

    final Variable axis;
    final List<Line> lines = new ArrayList<>();
    /** The players' scores, the seats' scores and then the measures. */
    final List<String> names;

    private final List<Map<String, Estimate>> byPoint = new ArrayList<>();
    private final Set<String> unbounded = new HashSet<>();

    SweepFigures(Plan plan, List<Tally> tallies) {
        axis = Collections.max(
                plan.varied(),
                Comparator.comparingInt(variable -> variable.values().size()));
        Set<String> scores = new TreeSet<>();
        Set<String> measures = new HashSet<>();
        Map<Map<String, String>, List<Integer>> pointsByHeld = new LinkedHashMap<>();
        for (Tally tally : tallies) {
            Map<String, String> held = new LinkedHashMap<>(Variable.valuesAt(plan.varied(), byPoint.size()));
            held.remove(axis.key());
            pointsByHeld.computeIfAbsent(held, unused -> new ArrayList<>()).add(byPoint.size());
            Map<String, Mean> means = new HashMap<>();
            for (int i = 0; i < tally.bySeat.size(); i++) {
                means.put("player_" + (i + 1), tally.byPlayer.get(i));
                means.put("seat_" + (i + 1), tally.bySeat.get(i));
            }
            scores.addAll(means.keySet());
            measures.addAll(tally.measures.keySet());
            means.putAll(tally.measures);
            Map<String, Estimate> estimates = new HashMap<>();
            means.forEach((name, mean) -> {
                estimates.put(name, mean.estimate());
                if (!mean.isShare()) {
                    unbounded.add(name);
                }
            });
            byPoint.add(estimates);
        }
        pointsByHeld.forEach((held, points) -> lines.add(new Line(held, points)));
        Comparator<String> byNumbers =
                Comparator.comparing(SweepFigures::padded).thenComparing(Comparator.naturalOrder());
        names = Stream.concat(scores.stream(), measures.stream().sorted(byNumbers))
                .distinct()
                .toList();
    }

    /** So that unit_2 comes before unit_10. */
    private static String padded(String name) {
        return DIGITS.matcher(name)
                .replaceAll(number -> "0".repeat(19 - number.group().length()) + number.group());
    }

    Estimate at(int point, String name) {
        return byPoint.get(point).getOrDefault(name, Estimate.UNKNOWN);
    }

    List<Estimate> along(Line line, String name) {
        return line.points.stream().map(point -> at(point, name)).toList();
    }

    boolean isShare(String name) {
        return !unbounded.contains(name);
    }
}
