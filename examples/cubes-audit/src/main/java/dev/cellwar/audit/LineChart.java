package dev.cellwar.audit;

import dev.cellwar.audit.ScoreLine.Point;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/**
 * A line of scores for each player. A few short ones share a panel and a legend. More or longer ones
 * would be a tangle, so each then gets a panel of its own, all on the same scales.
 */
final class LineChart {
    private static final List<String> COLOURS =
            List.of("#2563EB", "#DC2626", "#16A34A", "#D97706", "#9333EA", "#0E7490");
    private static final int NOTE_Y = 60;
    private static final int TOP = 84;
    private static final int GAP = 8;
    private static final int LINE_OF_TEXT = 22;
    private static final int SWATCH = 22;
    private static final int LARGE_PANEL = 420;
    private static final int SMALL_PANEL = 72;
    private static final int COLUMNS = 4;
    private static final int MOST_DOTS = 30;
    private static final int AROUND_A_LEVEL_LINE = 10;

    private record Panel(double left, double top, double right, double bottom) {}

    private final Svg svg;
    private final Map<String, ScoreLine> lines;
    private final boolean isShared;
    private final int columns;
    private final Axis games;
    private final Axis scores;
    private final double scoreLabels;

    private LineChart(String title, Map<String, ScoreLine> lines) {
        this.svg = new Svg(title);
        this.lines = lines;
        long mostGames =
                lines.values().stream().mapToLong(ScoreLine::games).max().orElseThrow();
        boolean areFew = lines.size() <= COLOURS.size();
        isShared = lines.size() == 1 || (areFew && mostGames <= MOST_DOTS);
        columns = areFew ? 1 : COLUMNS;
        games = Axis.within(1, (double) mostGames, areFew ? 10 : mostGames < 1000 ? 5 : 3);
        DoubleSummaryStatistics range = lines.values().stream()
                .flatMap(line -> line.points().stream())
                .mapToDouble(Point::score)
                .summaryStatistics();
        double padding = range.getMin() == range.getMax() ? AROUND_A_LEVEL_LINE : 0;
        scores = Axis.around(range.getMin() - padding, range.getMax() + padding, isShared ? 8 : 3);
        scoreLabels = TextWidth.of(Svg.number(scores.high())) + GAP;
    }

    static String draw(String title, Map<String, ScoreLine> lines) {
        LineChart chart = new LineChart(title, lines);
        chart.drawNote();
        return chart.svg.finish(chart.isShared ? chart.drawTogether() : chart.drawApart());
    }

    private void drawNote() {
        long run =
                lines.values().stream().mapToLong(ScoreLine::gamesAPoint).max().orElseThrow();
        String score = run == 1 ? "итоговый счёт" : "средний счёт в группе партий (до " + run + " подряд)";
        svg.text(
                "По горизонтали: номер партии игрока. По вертикали: " + score + ".",
                Svg.MARGIN,
                NOTE_Y,
                "start",
                Svg.FAINT_INK);
    }

    /** Returns the bottom of what it drew. */
    private double drawTogether() {
        Panel panel = new Panel(Svg.MARGIN + scoreLabels, TOP + GAP, Svg.WIDTH - 2.0 * Svg.MARGIN, TOP + LARGE_PANEL);
        drawAxes(panel);
        double x = panel.left();
        double y = panel.bottom() + 2 * LINE_OF_TEXT;
        double room = panel.right() - panel.left() - SWATCH - GAP;
        int index = 0;
        for (Map.Entry<String, ScoreLine> line : lines.entrySet()) {
            String colour = COLOURS.get(index++);
            drawLine(line.getValue(), panel, colour);
            double width = SWATCH + GAP + Math.min(room, TextWidth.of(line.getKey()));
            if (x > panel.left() && x + width > panel.right()) {
                x = panel.left();
                y += LINE_OF_TEXT;
            }
            svg.add("line", "", "x1", x, "y1", y, "x2", x + SWATCH, "y2", y, "stroke", colour, "stroke-width", 4);
            svg.name(line.getKey(), x + SWATCH + GAP, y, "start", room);
            x += width + Svg.MARGIN;
        }
        return y;
    }

    /** Returns the bottom of what it drew. */
    private double drawApart() {
        double width = (Svg.WIDTH - (double) Svg.MARGIN) / columns;
        double height = SMALL_PANEL + 2.5 * LINE_OF_TEXT;
        double bottom = TOP;
        int index = 0;
        for (Map.Entry<String, ScoreLine> line : lines.entrySet()) {
            int row = index / columns;
            double x = Svg.MARGIN + width * (index++ % columns);
            double y = TOP + height * row;
            Panel panel = new Panel(
                    x + scoreLabels, y + LINE_OF_TEXT, x + width - Svg.MARGIN - GAP, y + LINE_OF_TEXT + SMALL_PANEL);
            svg.name(line.getKey(), panel.left(), y + GAP, "start", width - scoreLabels - GAP);
            drawAxes(panel);
            drawLine(line.getValue(), panel, COLOURS.get(0));
            bottom = panel.bottom() + Svg.FONT;
        }
        return bottom;
    }

    private void drawAxes(Panel panel) {
        for (long tick : scores.ticks()) {
            double y = scores.place((double) tick, panel.bottom(), panel.top());
            svg.gridLine(panel.left(), y, panel.right(), y);
            svg.text(Long.toString(tick), panel.left() - GAP, y, "end", Svg.FAINT_INK);
        }
        for (long tick : games.ticks()) {
            double x = games.place((double) tick, panel.left(), panel.right());
            svg.text(Long.toString(tick), x, panel.bottom() + Svg.FONT, "middle", Svg.FAINT_INK);
        }
    }

    private void drawLine(ScoreLine line, Panel panel, String colour) {
        List<Point> points = line.points();
        StringJoiner path = new StringJoiner(" ");
        for (Point point : points) {
            double x = games.place(point.game(), panel.left(), panel.right());
            double y = scores.place(point.score(), panel.bottom(), panel.top());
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
