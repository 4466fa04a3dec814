package dev.cellwar.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/**
 * Prints what a CellWar board costs the page's main thread in CPU time, on a small map and a large one. Run it with
 * {@code mvn test -pl examples/server -am -Pbrowser -Dtest=MapBenchmark}.
 */
class MapBenchmark extends InBrowser {
    private static final int TIMES = 20;

    @Test
    void measure() {
        for (int side : new int[] {16, 16, 64}) {
            CellWarMap map = CellWarMap.withAnArmy(server, visitor(), side);
            Visitor player = map.player();
            CDPSession tools = player.page.context().newCDPSession(player.page);
            JsonObject cpuTime = new JsonObject();
            cpuTime.addProperty("timeDomain", "threadTicks");
            tools.send("Performance.enable", cpuTime);

            double select = millis(tools, player, () -> player.press("Tab"));
            double scroll = millis(
                    tools, player, () -> player.page.evaluate("document.querySelector('.map-window').scrollBy(9, 9)"));
            double move = millis(tools, player, () -> {
                int shields = player.find(".units .shield").count();
                player.press("Tab", "Space", "Enter");
                assertThat(player.find(".units .shield")).hasCount(shields + 1);
            });
            System.out.printf(
                    Locale.ROOT,
                    "%dx%d, %d units: %.1f ms to select, %.1f ms to scroll, %.1f ms for a whole move%n",
                    side,
                    side,
                    player.find(".units .unit").count(),
                    select,
                    scroll,
                    move);
        }
    }

    private static double millis(CDPSession tools, Visitor player, Runnable action) {
        double before = busySeconds(tools);
        for (int time = 0; time < TIMES; time++) {
            action.run();
            player.page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))");
        }
        return 1000 * (busySeconds(tools) - before) / TIMES;
    }

    /** Returns the time in scripts, style and layout, and in every other task but those of the test's own tools. */
    private static double busySeconds(CDPSession tools) {
        double seconds = 0;
        for (JsonElement element : tools.send("Performance.getMetrics").getAsJsonArray("metrics")) {
            double value = element.getAsJsonObject().get("value").getAsDouble();
            seconds += switch (element.getAsJsonObject().get("name").getAsString()) {
                case "TaskDuration" -> value;
                case "DevToolsCommandDuration" -> -value;
                default -> 0;
            };
        }
        return seconds;
    }
}
