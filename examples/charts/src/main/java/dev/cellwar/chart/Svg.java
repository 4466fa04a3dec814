package dev.cellwar.chart;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** A picture being drawn: a white page with a title, or a part of a web page, in which all text is escaped. */
final class Svg {
    static final int WIDTH = 1000;
    static final int MARGIN = 24;
    static final int FONT_SIZE = 13;
    static final String TEXT_COLOUR = "#111827";
    static final String PAGE_COLOUR = "currentColor";
    static final String FAINT_TEXT_COLOUR = "#4B5563";

    private static final int TITLE_FONT_SIZE = 22;
    private static final int TITLE_BASELINE = 38;

    private final String title;
    private final boolean isInline;
    private final StringBuilder body = new StringBuilder();

    Svg(String title) {
        this(title, false);
        add("text", title, "x", MARGIN, "y", TITLE_BASELINE, "font-size", TITLE_FONT_SIZE, "font-weight", "bold");
    }

    private Svg(String title, boolean isInline) {
        this.title = title;
        this.isInline = isInline;
    }

    /** Begins a picture for a web page, whose background and colour of text it takes. */
    static Svg inline(String title) {
        Svg svg = new Svg(title, true);
        svg.add(
                "text",
                TextWidth.fit(title, WIDTH * 0.7),
                "x",
                0,
                "y",
                MARGIN,
                "font-size",
                FONT_SIZE + 2,
                "font-weight",
                "bold");
        return svg;
    }

    /** Adds an element with text, which may be empty, and attributes as names and values in turn. */
    void add(String element, String text, Object... attributes) {
        body.append('<').append(element);
        for (int i = 0; i < attributes.length; i += 2) {
            Object value = attributes[i + 1];
            String shown = value instanceof Double number ? number(number) : value.toString();
            body.append(' ')
                    .append(attributes[i])
                    .append("=\"")
                    .append(Markup.escape(shown))
                    .append('"');
        }
        body.append(text.isEmpty() ? "/>\n" : ">" + Markup.escape(text) + "</" + element + ">\n");
    }

    /** Adds text whose middle is at a height, anchored at its "start", "middle" or "end". */
    void text(String text, double x, double y, String anchor, String colour) {
        add(
                "text",
                text,
                "x",
                x,
                "y",
                y + FONT_SIZE * 0.35,
                "text-anchor",
                anchor,
                "fill",
                isInline ? PAGE_COLOUR : colour);
    }

    /** Adds a user's name within a width. One that has to be shortened is given in full as a tooltip. */
    void name(String name, double x, double y, String anchor, double maxWidth) {
        String shown = TextWidth.fit(name, maxWidth);
        if (shown.equals(name)) {
            text(name, x, y, anchor, TEXT_COLOUR);
            return;
        }
        body.append("<g>");
        add("title", name);
        text(shown, x, y, anchor, TEXT_COLOUR);
        body.append("</g>\n");
    }

    void gridLine(double x1, double y1, double x2, double y2) {
        add(
                "line",
                "",
                "x1",
                x1,
                "y1",
                y1,
                "x2",
                x2,
                "y2",
                y2,
                "stroke",
                isInline ? "#88888866" : "#D1D5DB",
                "stroke-dasharray",
                "3 3");
    }

    String finish(double bottom) {
        long height = Math.round(bottom + MARGIN);
        return (isInline ? "" : "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n")
                + "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"" + WIDTH + "\" height=\"" + height
                + "\" viewBox=\"0 0 " + WIDTH + " " + height + "\" role=\"img\" font-family=\"sans-serif\" font-size=\""
                + FONT_SIZE + "\" fill=\"" + (isInline ? PAGE_COLOUR : TEXT_COLOUR) + "\">\n"
                + "<title>" + Markup.escape(title) + "</title>\n"
                + (isInline ? "" : "<rect width=\"" + WIDTH + "\" height=\"" + height + "\" fill=\"#FFFFFF\"/>\n")
                + body + "</svg>\n";
    }

    /** Returns a number to a tenth at most, the same in every locale. */
    static String number(double value) {
        return BigDecimal.valueOf(value)
                .setScale(1, RoundingMode.HALF_EVEN)
                .stripTrailingZeros()
                .toPlainString();
    }
}
