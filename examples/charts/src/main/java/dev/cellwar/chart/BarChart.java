package dev.cellwar.chart;

import java.util.List;
import java.util.Locale;

/** A bar for each name. The bars lie on their sides, so that any number of long names reads level. */
public final class BarChart {
    public record Bar(String name, double value) {}

    private static final int TOP = 62;
    private static final int GAP = 10;
    private static final int WIDEST_NAME = 460;
    private static final int FEW = 12;
    private static final int ROW_AMONG_FEW = 40;
    private static final int ROW_AMONG_MANY = 22;
    private static final double BAR_SHARE_OF_ROW = 0.72;

    private BarChart() {}

    public static String draw(String title, List<Bar> bars, String colour, String valueFormat) {
        double longest = bars.stream().mapToDouble(Bar::value).max().orElseThrow();
        double names = Math.min(
                WIDEST_NAME,
                bars.stream().mapToDouble(bar -> TextWidth.of(bar.name())).max().orElseThrow());
        double left = Svg.MARGIN + names + GAP;
        double right = Svg.WIDTH - Svg.MARGIN - GAP - TextWidth.of(String.format(Locale.ROOT, valueFormat, longest));
        double row = bars.size() <= FEW ? ROW_AMONG_FEW : ROW_AMONG_MANY;
        double bottom = TOP + row * bars.size();
        Axis axis = Axis.within(0, Math.max(1, longest), longest < 1e6 ? 8 : 4);
        Svg svg = new Svg(title);
        for (long tick : axis.ticks()) {
            double x = axis.position((double) tick, left, right);
            svg.gridLine(x, TOP, x, bottom);
            svg.text(Long.toString(tick), x, bottom + Svg.FONT_SIZE, "middle", Svg.FAINT_TEXT_COLOUR);
        }
        double y = TOP + row / 2;
        for (Bar bar : bars) {
            double end = axis.position(bar.value(), left, right);
            double height = row * BAR_SHARE_OF_ROW;
            svg.name(bar.name(), left - GAP, y, "end", names);
            svg.add("rect", "", "x", left, "y", y - height / 2, "width", end - left, "height", height, "fill", colour);
            svg.text(
                    String.format(Locale.ROOT, valueFormat, bar.value()), end + GAP / 2.0, y, "start", Svg.TEXT_COLOUR);
            y += row;
        }
        return svg.finish(bottom + Svg.FONT_SIZE);
    }
}
