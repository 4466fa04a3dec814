package dev.cellwar.chart;

import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Lines over the values of a key, each within the band of its intervals, for a web page. */
public final class BandChart {
    /** The most lines that one chart has colours for. */
    public static final int MOST_LINES = 6;

    /** These read on white and on black. */
    static final List<String> COLOURS = List.of("#3B82F6", "#EF4444", "#16A34A", "#D97706", "#A855F7", "#0891B2");

    private static final int TOP = 48;
    private static final int BOTTOM = 270;
    private static final int LEFT = 70;
    private static final int RIGHT = Svg.WIDTH - 60;
    private static final int GAP = 8;
    private static final int LINE_HEIGHT = 20;
    private static final int WIDEST_LABEL = 110;
    private static final int MOST_DOTS = 40;

    private final Svg svg;
    private final DecimalAxis yAxis;
    private final double[] xs;

    private BandChart(String title, List<String> values, DecimalAxis yAxis) {
        this.svg = Svg.inline(title);
        this.yAxis = yAxis;
        boolean areNumbers = values.stream().allMatch(value -> value.matches("[+-]?[0-9]{1,18}(\\.[0-9]+)?"));
        double[] places = IntStream.range(0, values.size())
                .mapToDouble(i -> areNumbers ? Double.parseDouble(values.get(i)) : i)
                .toArray();
        DoubleSummaryStatistics range = Arrays.stream(places).summaryStatistics();
        Axis xAxis = new Axis(range.getMin(), range.getMax(), 1);
        xs = Arrays.stream(places)
                .map(place -> xAxis.position(place, LEFT, RIGHT))
                .toArray();
    }

    /**
     * Returns the chart.
     *
     * @param lines by their names in the legend, with a figure for each value; a lone line may have an empty name
     * @param areShares whether the scale runs from 0 to 1, with a line at one half
     */
    public static String draw(
            String title, String key, List<String> values, Map<String, List<Interval>> lines, boolean areShares) {
        DoubleStream range = areShares
                ? DoubleStream.of(0, 1)
                : lines.values().stream()
                        .flatMap(List::stream)
                        .flatMapToDouble(point -> DoubleStream.of(point.bottom(), point.top()));
        BandChart chart = new BandChart(title, values, DecimalAxis.around(range));
        Svg svg = chart.svg;
        chart.drawAxes(values);
        if (areShares) {
            svg.add(
                    "line",
                    "",
                    "x1",
                    LEFT,
                    "y1",
                    chart.y(0.5),
                    "x2",
                    RIGHT,
                    "y2",
                    chart.y(0.5),
                    "stroke",
                    Svg.PAGE_COLOUR);
        }
        double y = BOTTOM + 2.0 * LINE_HEIGHT;
        svg.name(key, (LEFT + RIGHT) / 2.0, y, "middle", RIGHT - LEFT);
        int index = 0;
        for (Map.Entry<String, List<Interval>> line : lines.entrySet()) {
            String colour = COLOURS.get(index++);
            chart.drawLine(line.getValue(), colour);
            if (!line.getKey().isEmpty()) {
                y += LINE_HEIGHT;
                svg.add("circle", "", "cx", LEFT, "cy", y, "r", 5, "fill", colour);
                svg.name(line.getKey(), LEFT + 2 * GAP, y, "start", RIGHT - LEFT);
            }
        }
        return svg.finish(y);
    }

    private double y(double value) {
        return yAxis.position(value, BOTTOM, TOP);
    }

    private List<Integer> leftToRight() {
        return IntStream.range(0, xs.length)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> xs[i]))
                .toList();
    }

    private void drawAxes(List<String> values) {
        for (BigDecimal tick : yAxis.ticks()) {
            double y = y(tick.doubleValue());
            svg.gridLine(LEFT, y, RIGHT, y);
            svg.text(tick.toPlainString(), LEFT - GAP, y, "end", Svg.PAGE_COLOUR);
        }
        double freeFrom = 0;
        for (int i : leftToRight()) {
            double halfWidth = Math.min(WIDEST_LABEL, TextWidth.of(values.get(i))) / 2;
            if (xs[i] - halfWidth >= freeFrom) {
                svg.name(values.get(i), xs[i], BOTTOM + LINE_HEIGHT, "middle", WIDEST_LABEL);
                freeFrom = xs[i] + halfWidth + 2 * GAP;
            }
        }
    }

    private void drawLine(List<Interval> points, String colour) {
        Deque<String> band = new ArrayDeque<>();
        StringJoiner path = new StringJoiner(" ");
        for (int i : leftToRight()) {
            Interval point = points.get(i);
            if (point.isKnown()) {
                String x = Svg.number(xs[i]) + ",";
                path.add(x + Svg.number(y(point.value())));
                band.addFirst(x + Svg.number(y(point.bottom())));
                band.addLast(x + Svg.number(y(point.top())));
                if (xs.length <= MOST_DOTS) {
                    svg.add(
                            "line",
                            "",
                            "x1",
                            xs[i],
                            "y1",
                            y(point.bottom()),
                            "x2",
                            xs[i],
                            "y2",
                            y(point.top()),
                            "stroke",
                            colour);
                    svg.add("circle", "", "cx", xs[i], "cy", y(point.value()), "r", 3.5, "fill", colour);
                }
            }
        }
        svg.add("polygon", "", "points", String.join(" ", band), "fill", colour, "fill-opacity", 0.2);
        svg.add("polyline", "", "points", path, "fill", "none", "stroke", colour, "stroke-width", 2);
    }
}
