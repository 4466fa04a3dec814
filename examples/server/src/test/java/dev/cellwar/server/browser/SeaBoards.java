package dev.cellwar.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import java.util.List;
import java.util.regex.Pattern;

/** What a player does on Sea battle's screens. */
final class SeaBoards {
    private SeaBoards() {}

    static Locator ship(Visitor player, int index) {
        return player.find(".fleet-editor .ship").nth(index);
    }

    static Locator target(Visitor player, int cell) {
        return player.find(".target .sea-cell").nth(cell);
    }

    /** Reads where a player's ships lie, longest first. */
    @SuppressWarnings("unchecked")
    static List<Integer> shipCells(Visitor player, int width) {
        assertThat(ship(player, 0)).isVisible();
        return (List<Integer>) player.find(".fleet-editor .ship").evaluateAll("""
                (ships, width) => ships.flatMap((ship) => {
                  const [x, y, across, down] = ["x", "y", "across", "down"].map((key) => +ship.style.getPropertyValue("--" + key));
                  return Array.from({ length: across * down }, (_, n) => y * width + x + n * (down > 1 ? width : 1));
                })""", width);
    }

    /** Returns where the ships lie, in words. */
    static List<String> fleet(Visitor player) {
        assertThat(ship(player, 0)).isVisible();
        return player.find(".fleet-editor .ship").all().stream()
                .map(ship -> ship.getAttribute("aria-label"))
                .toList();
    }

    /** Finishes inviting a friend from the game's page, and returns the link. */
    static String invite(Visitor host, String name) {
        host.button("Create an invite").click();
        host.find("dialog").getByLabel("Your name").fill(name);
        return host.createMatch();
    }

    static void accept(Visitor guest, String link, String name) {
        guest.open(link).field("Your name").fill(name);
        guest.button("Join").click();
        guest.button("To battle").click();
    }

    static boolean begins(Visitor player) {
        assertThat(player.find(".journal")).containsText(Pattern.compile("shoots first|Первым стреляет"));
        return player.find(".headline").textContent().equals("Your turn");
    }

    static void shoot(Visitor player, int cell) {
        assertThat(player.find(".armed")).isVisible();
        target(player, cell).click();
        assertThat(target(player, cell)).not().hasAttribute("data-mark", "unknown");
    }

    /** Waits for the turn and takes it, or returns false at the end. */
    static boolean shootAnywhere(Visitor player) {
        return (Boolean) player.page.evaluate("""
                async () => {
                  const soon = async (found) => {
                    while (!found()) await new Promise((done) => setTimeout(done, 5));
                  };
                  await soon(() => document.querySelector(".armed, .banner"));
                  const cell = [...document.querySelectorAll(".armed [data-mark=unknown]")].find((_, n, all) => n === 37 ** 3 % all.length);
                  cell?.click();
                  await soon(() => cell?.dataset.mark !== "unknown");
                  return cell !== undefined;
                }""");
    }

    static void setOption(Visitor host, String label, String value) {
        host.field(label).fill(value);
        host.press("Tab");
    }

    /** Returns the middles of a ship's first cell and of a cell of the board, as x, y, x, y. */
    private static double[] path(Visitor player, Locator ship, int cell) {
        player.find(".fleet-editor").scrollIntoViewIfNeeded();
        BoundingBox from = ship.boundingBox();
        BoundingBox to = player.find(".sea-cell").nth(cell).boundingBox();
        double half = to.width / 2;
        return new double[] {from.x + half, from.y + half, to.x + half, to.y + half};
    }

    static void dragWithMouse(Visitor player, Locator ship, int cell) {
        ship.focus();
        double[] path = path(player, ship, cell);
        player.page.mouse().move(path[0], path[1]);
        player.page.mouse().down();
        player.page.mouse().move(path[2], path[3]);
        player.page.mouse().up();
    }

    static void dragByTouch(Visitor player, Locator ship, int cell) {
        ship.focus();
        double[] path = path(player, ship, cell);
        CDPSession screen = player.page.context().newCDPSession(player.page);
        for (String touch : List.of(
                "{type: touchStart, touchPoints: [{x: " + path[0] + ", y: " + path[1] + "}]}",
                "{type: touchMove, touchPoints: [{x: " + path[2] + ", y: " + path[3] + "}]}",
                "{type: touchMove, touchPoints: [{x: " + (path[2] + 1) + ", y: " + path[3] + "}]}",
                "{type: touchEnd, touchPoints: []}")) {
            screen.send(
                    "Input.dispatchTouchEvent", JsonParser.parseString(touch).getAsJsonObject());
            // A finger that lifts at speed starts a fling, which swallows the next tap.
            player.page.waitForTimeout(120);
        }
    }
}
