package dev.cellwar.chart;

import dev.cellwar.chart.Series.Point;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/**
 * A line for each named series. A few short ones share a panel and a legend. More or longer ones
 * would be a tangle, so each then gets a panel of its own, all on the same scales.
 */
public final class LineChart {
    private static final List<String> COLOURS =
            List.of("#2563EB", "#DC2626", "#16A34A", "#D97706", "#9333EA", "#0E7490");
    private static final int NOTE_Y = 60;
    private static final int TOP = 84;
    private static final int GAP = 8;
    private static final int LINE_HEIGHT = 22;
    private static final int SWATCH = 22;
    private static final int LARGE_PANEL = 420;
    private static final int SMALL_PANEL = 72;
    private static final int COLUMNS = 4;
    private static final int MOST_DOTS = 30;
    private static final int FLAT_LINE_PADDING = 10;

    private record Panel(double left, double top, double right, double bottom) {}

    private final Svg svg;
    private final Map<String, Series> lines;
    private final boolean isShared;
    private final int columns;
    private final Axis xAxis;
    private final Axis yAxis;
    private final double yLabelWidth;

    private LineChart(String title, Map<String, Series> lines) {
        this.svg = new Svg(title);
        this.lines = lines;
        long longest = lines.values().stream().mapToLong(Series::size).max().orElseThrow();
        boolean areFew = lines.size() <= COLOURS.size();
        isShared = lines.size() == 1 || (areFew && longest <= MOST_DOTS);
        columns = areFew ? 1 : COLUMNS;
        xAxis = Axis.within(1, (double) longest, areFew ? 10 : longest < 1000 ? 5 : 3);
        DoubleSummaryStatistics range = lines.values().stream()
                .flatMap(line -> line.points().stream())
                .mapToDouble(Point::y)
                .summaryStatistics();
        double padding = range.getMin() == range.getMax() ? FLAT_LINE_PADDING : 0;
        yAxis = Axis.around(range.getMin() - padding, range.getMax() + padding, isShared ? 8 : 3);
        yLabelWidth = TextWidth.of(Svg.number(yAxis.high())) + GAP;
    }

    /** Returns the chart, with a note under its title that says what the axes show. */
    public static String draw(String title, String note, Map<String, Series> lines) {
        LineChart chart = new LineChart(title, lines);
        chart.svg.text(note, Svg.MARGIN, NOTE_Y, "start", Svg.FAINT_TEXT_COLOUR);
        return chart.svg.finish(chart.isShared ? chart.drawTogether() : chart.drawApart());
    }

    /** Returns the bottom of what it drew. */
    private double drawTogether() {
        Panel panel = new Panel(Svg.MARGIN + yLabelWidth, TOP + GAP, Svg.WIDTH - 2.0 * Svg.MARGIN, TOP + LARGE_PANEL);
        drawAxes(panel);
        double x = panel.left();
        double y = panel.bottom() + 2 * LINE_HEIGHT;
        double maxNameWidth = panel.right() - panel.left() - SWATCH - GAP;
        int index = 0;
        for (Map.Entry<String, Series> line : lines.entrySet()) {
            String colour = COLOURS.get(index++);
            drawLine(line.getValue(), panel, colour);
            double width = SWATCH + GAP + Math.min(maxNameWidth, TextWidth.of(line.getKey()));
            if (x > panel.left() && x + width > panel.right()) {
                x = panel.left();
                y += LINE_HEIGHT;
            }
            svg.add("line", "", "x1", x, "y1", y, "x2", x + SWATCH, "y2", y, "stroke", colour, "stroke-width", 4);
            svg.name(line.getKey(), x + SWATCH + GAP, y, "start", maxNameWidth);
            x += width + Svg.MARGIN;
        }
        return y;
    }

    /** Returns the bottom of what it drew. */
    private double drawApart() {
        double width = (Svg.WIDTH - (double) Svg.MARGIN) / columns;
        double height = SMALL_PANEL + 2.5 * LINE_HEIGHT;
        double bottom = TOP;
        int index = 0;
        for (Map.Entry<String, Series> line : lines.entrySet()) {
            int row = index / columns;
            double x = Svg.MARGIN + width * (index++ % columns);
            double y = TOP + height * row;
            Panel panel = new Panel(
                    x + yLabelWidth, y + LINE_HEIGHT, x + width - Svg.MARGIN - GAP, y + LINE_HEIGHT + SMALL_PANEL);
            svg.name(line.getKey(), panel.left(), y + GAP, "start", width - yLabelWidth - GAP);
            drawAxes(panel);
            drawLine(line.getValue(), panel, COLOURS.get(0));
            bottom = panel.bottom() + Svg.FONT_SIZE;
        }
        return bottom;
    }

    private void drawAxes(Panel panel) {
        for (long tick : yAxis.ticks()) {
            double y = yAxis.position((double) tick, panel.bottom(), panel.top());
            svg.gridLine(panel.left(), y, panel.right(), y);
            svg.text(Long.toString(tick), panel.left() - GAP, y, "end", Svg.FAINT_TEXT_COLOUR);
        }
        for (long tick : xAxis.ticks()) {
            double x = xAxis.position((double) tick, panel.left(), panel.right());
            svg.text(Long.toString(tick), x, panel.bottom() + Svg.FONT_SIZE, "middle", Svg.FAINT_TEXT_COLOUR);
        }
    }

    private void drawLine(Series line, Panel panel, String colour) {
        List<Point> points = line.points();
        StringJoiner path = new StringJoiner(" ");
        for (Point point : points) {
            double x = xAxis.position(point.x(), panel.left(), panel.right());
            double y = yAxis.position(point.y(), panel.bottom(), panel.top());
            path.add(Svg.number(x) + "," + Svg.number(y));
            if (points.size() <= (isShared ? MOST_DOTS : 1)) {
                svg.add("circle", "", "cx", x, "cy", y, "r", 3, "fill", colour);
            }
        }
        svg.add(
                "polyline",
                "",
                "points",
                path,
                "fill",
                "none",
                "stroke",
                colour,
                "stroke-width",
                isShared ? 1.8 : 1.2,
                "stroke-linejoin",
                "round");
    }
}
