package dev.cellwar.audit.chart;

import static dev.cellwar.audit.Samples.csv;
import static dev.cellwar.audit.Samples.json;
import static dev.cellwar.audit.Samples.stored;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cellwar.audit.Audit;
import dev.cellwar.audit.Charts;
import dev.cellwar.audit.Player;
import dev.cellwar.audit.Players;
import dev.cellwar.audit.Report;
import dev.cellwar.audit.ReportFiles;
import dev.cellwar.audit.Samples;
import dev.cellwar.chart.TextWidth;
import dev.cellwar.core.BadInputException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

class ChartsTest {
    private static final String TURNS = "turns_to_win_by_player.svg";
    private static final String SCORE = "average_score_by_player.svg";
    private static final String LINES = "scores_by_game.svg";

    @TempDir
    Path folder;

    @Test
    void aReportGetsTheChartsThatItHasFiguresFor() {
        assertThat(Charts.draw(json(stored("full.json")))).containsOnlyKeys(TURNS, SCORE, LINES);
        assertThat(Charts.draw(json(stored("summary.json")))).containsOnlyKeys(TURNS, SCORE);
        assertThat(Charts.draw(json("{\"summary\": {\"turns_to_win_by_player\": {\"A\": 1}}}")))
                .containsOnlyKeys(TURNS);
        assertThat(Charts.draw(csv(Samples.LEGACY_CSV)))
                .containsOnlyKeys("winrate_by_player.svg", SCORE, LINES, "wins_by_player.svg");
        assertThat(Charts.draw(csv(""))).isEmpty();
    }

    @Test
    void oneAuditGivesTheSameChartsFromEveryFile() {
        Map<String, String> full = Charts.draw(json(stored("full.json")));

        assertThat(Charts.draw(json(stored("games.json")))).isEqualTo(full);
        assertThat(Charts.draw(csv(stored("games.csv")))).isEqualTo(full);
        assertThat(full).containsAllEntriesOf(Charts.draw(csv(stored("summary.csv"))));
    }

    @Test
    void turnsAscendAndBarsStartFromZero() throws Exception {
        String chart = Charts.draw(json("{\"summary\": {\"turns_to_win_by_player\": {\"Slow\": 40, \"Quick\": 20}}}"))
                .get(TURNS);

        assertThat(texts(chart)).containsSubsequence("Среднее число ходов до победы", "Quick", "20.0", "Slow", "40.0");
        List<Element> bars = elements(chart, "rect");
        assertThat(Math.round(100 * number(bars.get(1), "width") / number(bars.get(2), "width")))
                .isEqualTo(50);
    }

    @Test
    void aPlayerWithNoWinsIsInEveryChart() throws Exception {
        for (Report report : List.of(csv(Samples.LEGACY_CSV), json(Samples.LEGACY_JSON))) {
            Map<String, String> charts = Charts.draw(report);

            assertThat(texts(charts.get("wins_by_player.svg"))).endsWith("Bob", "2", "Ann", "1", "Cy", "0");
            assertThat(texts(charts.get("winrate_by_player.svg"))).endsWith("Ann", "33.3%", "Cy", "0.0%");
        }
        Report summary = csv("section,name,value\nwinrate_by_player,Ann,100\naverage_score_by_player,Cy,500");

        assertThat(texts(Charts.draw(summary).get("winrate_by_player.svg"))).endsWith("Ann", "100.0%", "Cy", "0.0%");
    }

    @Test
    void namesStayText() throws Exception {
        String name = "A<&\"B</text><script>]]>";
        for (String chart : chartsOf(Audit.of(Players.parse("greedy::" + name, "greedy::a\u0001\uFFFFb"), 1)
                .tours(3))) {
            assertThat(texts(chart)).contains(name, "a  b");
            assertThat(elements(chart, "script")).isEmpty();
        }
    }

    @Test
    void everyPlayerFitsAndTheFilesStaySmall() throws Exception {
        for (String chart : chartsOf(Audit.of(Players.defaults(), 1).tours(300))) {
            assertThat(texts(chart))
                    .containsAll(Players.defaults().stream().map(Player::name).toList());
            assertThat(chart.length()).isLessThan(150_000);
            assertTextIsOnThePage(chart);
        }
    }

    @Test
    void aLongNameIsShortenedInTheMiddleAndKeptAsATooltip() throws Exception {
        String name = "Ш".repeat(300) + " 2";
        for (int players : List.of(1, 8)) {
            String[] specs = IntStream.range(0, players)
                    .mapToObj(i -> i == players - 1 ? "greedy::" + name : "barrel")
                    .toArray(String[]::new);
            for (String chart : chartsOf(Audit.of(Players.parse(specs), 1).tours(1))) {
                assertThat(texts(chart)).anyMatch(text -> text.matches("Ш+…Ш+ 2"));
                assertThat(chart).contains("<title>" + name + "</title>");
                assertTextIsOnThePage(chart);
            }
        }
    }

    @Test
    void aFigureThatIsNoNumberNamesItsKeyAndNothingIsWritten() {
        Report report = csv("section,name,value\nturns_to_win_by_player,Ann,30\naverage_score_by_player,Ann,n/a");

        assertThatThrownBy(() -> Charts.write(report, folder))
                .isInstanceOf(BadInputException.class)
                .hasMessage("report: 'average_score_by_player', 'Ann': expected a number, but found 'n/a'");
        assertThat(folder).isEmptyDirectory();
    }

    private List<String> chartsOf(Audit audit) throws Exception {
        Path file = folder.resolve("report.csv");
        audit.write(ReportFiles.of(ReportFiles.Mode.FULL).csv(file));
        List<String> charts = List.copyOf(Charts.draw(Report.loadCsv(file)).values());
        assertThat(charts).hasSize(3);
        return charts;
    }

    private static void assertTextIsOnThePage(String chart) throws Exception {
        Element page = elements(chart, "svg").get(0);
        for (Element text : elements(chart, "text")) {
            double width = TextWidth.of(text.getTextContent());
            double left = number(text, "x")
                    - width * Map.of("middle", 0.5, "end", 1.0).getOrDefault(text.getAttribute("text-anchor"), 0.0);
            assertThat(left).isBetween(0.0, number(page, "width") - width);
            assertThat(number(text, "y")).isBetween(13.0, number(page, "height"));
        }
    }

    private static double number(Element element, String attribute) {
        return Double.parseDouble(element.getAttribute(attribute));
    }

    private static List<String> texts(String svg) throws Exception {
        return elements(svg, "text").stream().map(Element::getTextContent).toList();
    }

    private static List<Element> elements(String svg, String name) throws Exception {
        NodeList found = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(svg)))
                .getElementsByTagName(name);
        return IntStream.range(0, found.getLength())
                .mapToObj(i -> (Element) found.item(i))
                .toList();
    }
}
