package dev.cellwar.lab;

import dev.cellwar.chart.Markup;
import java.util.List;

/** Results laid out for people. All text in it is plain, apart from the charts. */
public record Report(String title, String summary, List<Section> sections) {
    /**
     * A part of a report.
     *
     * @param notes a sentence or two each
     * @param charts SVG elements, which take their text's colour from the page
     * @param rows a table whose first row is its head, or none
     */
    public record Section(String heading, List<String> notes, List<String> charts, List<List<String>> rows) {}

    private static final String HEAD = """
            <!DOCTYPE html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
            <style>
            :root { color-scheme: light dark; }
            body { max-width: 1000px; margin: 2rem auto; padding: 0 1rem; font: 15px/1.5 system-ui, sans-serif; }
            h1, p { overflow-wrap: anywhere; }
            h2 { margin: 2.5rem 0 0.5rem; }
            p { margin: 0.4rem 0; }
            div { overflow-x: auto; margin: 1rem 0; }
            svg { display: block; width: 100%; min-width: 700px; height: auto; }
            table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
            th, td { padding: 0.3rem 0.55rem; border-bottom: 1px solid #8885; text-align: right; white-space: nowrap; }
            th:first-child, td:first-child { text-align: left; }
            td:first-child { max-width: 17rem; overflow: hidden; text-overflow: ellipsis; }
            tbody tr:hover { background: #8882; }
            </style>
            """;

    /** Returns one page that needs no other file, in the reader's light or dark colours. */
    public String html() {
        StringBuilder page = new StringBuilder(HEAD);
        page.append(element("title", title))
                .append("</head>\n<body>\n")
                .append(element("h1", title))
                .append(element("p", summary));
        for (Section section : sections) {
            page.append(element("h2", section.heading));
            section.notes.forEach(note -> page.append(element("p", note)));
            section.charts.forEach(chart -> page.append("<div>").append(chart).append("</div>\n"));
            if (!section.rows.isEmpty()) {
                page.append("<div tabindex=\"0\"><table>\n<thead><tr>");
                section.rows.get(0).forEach(cell -> page.append(element("th", cell)));
                page.append("</tr></thead>\n<tbody>\n");
                for (List<String> row : section.rows.subList(1, section.rows.size())) {
                    String first = Markup.escape(row.get(0));
                    page.append("<tr><td title=\"")
                            .append(first)
                            .append("\">")
                            .append(first)
                            .append("</td>");
                    row.stream().skip(1).forEach(cell -> page.append(element("td", cell)));
                    page.append("</tr>\n");
                }
                page.append("</tbody></table></div>\n");
            }
        }
        return page.append("</body>\n</html>\n").toString();
    }

    private static String element(String tag, String text) {
        return "<" + tag + ">" + Markup.escape(text) + "</" + tag + ">\n";
    }
}
