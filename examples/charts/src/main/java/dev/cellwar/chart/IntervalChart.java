package dev.cellwar.chart;

import java.math.BigDecimal;
import java.util.Map;
import java.util.stream.DoubleStream;

/** A dot with its interval for each name, for a web page. */
public final class IntervalChart {
    private static final int TOP = 40;
    private static final int GAP = 16;
    private static final int ROW = 28;
    private static final int WIDEST_NAME = 320;

    private IntervalChart() {}

    /** Returns the chart, with a line across it at a value to compare with. */
    public static String draw(String title, Map<String, Interval> rows, double reference) {
        double names = Math.min(
                WIDEST_NAME,
                rows.keySet().stream().mapToDouble(TextWidth::of).max().orElse(0));
        double left = names + GAP;
        double right = Svg.WIDTH - Svg.MARGIN;
        double bottom = TOP + ROW * rows.size();
        DecimalAxis axis = DecimalAxis.around(
                rows.values().stream().flatMapToDouble(row -> DoubleStream.of(row.bottom(), row.top(), reference)));
        Svg svg = Svg.inline(title);
        for (BigDecimal tick : axis.ticks()) {
            double x = axis.position(tick.doubleValue(), left, right);
            svg.gridLine(x, TOP, x, bottom);
            svg.text(tick.toPlainString(), x, bottom + Svg.FONT_SIZE, "middle", Svg.PAGE_COLOUR);
        }
        double even = axis.position(reference, left, right);
        svg.add("line", "", "x1", even, "y1", TOP, "x2", even, "y2", bottom, "stroke", Svg.PAGE_COLOUR);
        String colour = BandChart.COLOURS.get(0);
        double y = TOP + ROW / 2.0;
        for (Map.Entry<String, Interval> row : rows.entrySet()) {
            Interval figure = row.getValue();
            svg.name(row.getKey(), 0, y, "start", names);
            if (figure.isKnown()) {
                double from = axis.position(figure.bottom(), left, right);
                double to = axis.position(figure.top(), left, right);
                svg.add("line", "", "x1", from, "y1", y, "x2", to, "y2", y, "stroke", colour, "stroke-width", 3);
                svg.add(
                        "circle",
                        "",
                        "cx",
                        axis.position(figure.value(), left, right),
                        "cy",
                        y,
                        "r",
                        5,
                        "fill",
                        colour);
            }
            y += ROW;
        }
        return svg.finish(bottom);
    }
}
