package dev.cellwar.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;

class SeaBattleInBrowserTest extends InBrowser {
    private static final String MARKUP = "<img src=x onerror=alert(1)><b>&";

    /** Counts the sounds that begin. */
    private static final String COUNT_SOUNDS = """
            window.sounds = 0;
            const start = AudioBufferSourceNode.prototype.start;
            AudioBufferSourceNode.prototype.start = function () { window.sounds++; start.call(this); };
            """;

    @Test
    void strangersMeetInTheQueueChatReloadAndFinish() {
        Visitor ann = visitor().open("/#/seabattle");
        ann.field("Your name").fill("Ann");
        List<Integer> annsShips = shipCells(ann, 10);
        ann.looksAt("seabattle-placement");
        ann.button("Find an opponent").click();
        assertThat(ann.find(".waiting h1")).hasText("Looking for an opponent");
        ann.page.reload();
        assertThat(ann.find(".waiting .online")).hasText("1 online");

        Visitor bob = visitor(phone()).open("/#/seabattle");
        bob.field("Your name").fill(MARKUP);
        List<Integer> bobsShips = shipCells(bob, 10);
        bob.looksAt("seabattle-placement");
        bob.button("Find an opponent").tap();
        boolean annBegins = begins(ann);
        Visitor first = annBegins ? ann : bob;
        Visitor second = annBegins ? bob : ann;
        List<Integer> targets = annBegins ? bobsShips : annsShips;
        assertThat(first.find(".clock")).hasText(Pattern.compile("0:[0-3]\\d"));
        targets.subList(0, 8).forEach(cell -> shoot(first, cell));
        assertThat(target(first, targets.get(0))).hasAttribute("data-mark", "sunk");
        assertThat(first.find(".target [data-mark=empty]").first()).isVisible();

        say(bob, MARKUP);
        assertThat(ann.find(".chat-lines li")).hasText(MARKUP);
        bob.page.evaluate("scrollTo(0, 0)");
        say(ann, "Good luck!");
        bob.seesNotice("Good luck!");
        shoot(first, targets.get(8));
        first.page.reload();
        assertThat(first.find(".chat-lines li")).hasText(new String[] {MARKUP, "Good luck!"});
        assertThat(first.find(".target [data-mark=sunk], .target [data-mark=hit]"))
                .hasCount(9);
        assertThat(ann.find(".players .name").last()).hasText(MARKUP);
        assertThat(ann.find("main img, main b")).hasCount(0);
        shoot(first, targets.get(9));
        ann.looksAt("seabattle-battle");
        shoot(first, targets.get(10));
        bob.looksAt("seabattle-battle");
        shoot(first, targets.get(11));
        second.button("Close chat").click();
        assertThat(first.find(".chat")).containsText("Your opponent has closed the chat.");
        assertThat(first.field("Message")).isHidden();

        targets.subList(12, 20).forEach(cell -> shoot(first, cell));
        assertThat(first.find(".banner h2")).hasText("You won");
        assertThat(second.find(".banner h2")).hasText("You lost");
        ann.looksAt("seabattle-over");
        ann.button("New game").click();
        assertThat(ann.find(".past-games .name")).hasText(MARKUP);
        ann.looksAt("seabattle-history");
        ann.find(".past-games a").click();
        assertThat(ann.find(".battle.level")).isVisible();
        ann.press("End");
        assertThat(ann.find(".ship")).hasCount(20);
        assertThat(ann.find(".ship.sunk")).hasCount(10);
        ann.looksAt("seabattle-replay");
    }

    @Test
    void friendsPlaceShipsOnABoardOfTheirOwnAndPlayARematch() {
        Visitor ann = visitor().open("/");
        ann.onCard("seabattle", "Invite a friend").click();
        assertThat(ann.find(".fleet-editor .ship")).hasCount(10);
        ann.field("Your name").fill("Ann");
        setOption(ann, "Ship lengths", "11");
        assertThat(ann.find(".problem")).not().isEmpty();
        assertThat(ann.button("Create an invite")).isDisabled();
        setOption(ann, "Ship lengths", "3, 1");
        setOption(ann, "Width", "7");
        setOption(ann, "Height", "5");
        assertThat(ann.find(".sea-cell")).hasCount(35);
        ann.page.reload();
        assertThat(ann.field("Ship lengths")).hasValue("3 1");

        dragWithMouse(ann, ship(ann, 1), 34);
        dragWithMouse(ann, ship(ann, 0), 0);
        if (ship(ann, 0).getAttribute("data-vertical") != null) {
            ann.button("Rotate").click();
        }
        assertThat(ship(ann, 0)).hasAccessibleName("Ship of 3 across from A1");
        dragWithMouse(ann, ship(ann, 1), 10);
        assertThat(ann.find(".problem")).containsText("touch");
        assertThat(ann.button("Create an invite")).isDisabled();
        ann.looksAt("seabattle-friend");
        ann.press("ArrowDown", "ArrowDown", "Shift+Tab", "r");
        assertThat(ship(ann, 0)).hasAccessibleName("Ship of 3 down from A1");
        assertThat(ship(ann, 1)).hasAccessibleName("Ship of 1 across from D4");
        ann.button("Create an invite").click();
        String link = ann.field("Invite link").inputValue();
        ann.looksAt("seabattle-inviting");

        Visitor bob = visitor(phone().setLocale("ru-RU")).open(link);
        assertThat(bob.find(".stage-status")).containsText("Поле 7×5, корабли: 3 1.");
        dragByTouch(bob, ship(bob, 0), 0);
        assertThat(ship(bob, 0)).hasAccessibleName(Pattern.compile("от A1$"));
        dragByTouch(bob, ship(bob, 1), 34);
        assertThat(ship(bob, 1)).hasAccessibleName(Pattern.compile("от G5$"));
        bob.looksAt("seabattle-invited");
        bob.button("В бой").tap();
        if (!begins(ann)) {
            target(bob, 34).tap();
        }
        assertThat(ann.find(".headline")).hasText("Your turn");
        target(ann, 0).focus();
        ann.press("ArrowDown", "ArrowDown", "ArrowRight", "Enter");
        assertThat(target(ann, 15)).hasAccessibleName("B3, miss");
        List.of(0, 7, 14, 24).forEach(cell -> shoot(bob, cell));
        assertThat(bob.find(".banner h2")).hasText("Победа");

        ann.button("Rematch").click();
        ann.button("To battle").click();
        assertThat(bob.find(".banner .offer")).isVisible();
        bob.looksAt("seabattle-over");
        bob.button("Реванш").tap();
        bob.button("В бой").tap();
        assertThat(ann.find(".target [data-mark=unknown]")).hasCount(35);
        ann.button("Leave the match").click();
        ann.button("Leave").click();
        assertThat(bob.find(".banner")).containsText("Соперник покинул партию.");
        bob.find(".banner a").tap();
        assertThat(bob.find(".battle.level")).isVisible();
        bob.looksAt("seabattle-replay");
    }

    @Test
    void theLargestBoardFitsAPhoneAndADeadInviteLeadsToPlacingShips() {
        Visitor ann = visitor(phone()).open("/#/seabattle/invite/withdrawn");
        ann.seesNotice("This invite has been used or withdrawn.");
        ann.role(AriaRole.RADIO, "Friend").tap();
        setOption(ann, "Width", "26");
        ann.field("Height").fill("26");
        ann.button("Create an invite").tap();

        Visitor bob = visitor().open(ann.field("Invite link").inputValue());
        assertThat(bob.find(".sea-cell")).hasCount(26 * 26);
        bob.button("To battle").click();

        assertThat(ann.find(".target .sea-cell")).hasCount(26 * 26);
        ann.looksAt("seabattle-large");
        bob.looksAt("seabattle-large");
    }

    @Test
    void aBotIsTwoClicksAwayAndSoundsCanBeMuted() {
        Visitor ann = visitor().impatient();
        ann.page.addInitScript(COUNT_SOUNDS);
        ann.open("/").onCard("seabattle", "Easy").click();
        ann.button("To battle").click();
        assertThat(ann.find(".players .name").last()).hasText("Rookie");

        shootAnywhere(ann);
        ann.page.waitForFunction("() => window.sounds > 0");
        ann.button("Mute").click();
        ann.page.reload();
        assertThat(ann.button("Mute")).hasAttribute("aria-pressed", "true");
        assertThat(ann.find(".target [data-mark=unknown]")).not().hasCount(100);
        ann.expectError("ERR_INTERNET_DISCONNECTED");
        ann.page.context().setOffline(true);
        assertThat(ann.find(".sea-offline")).isVisible();
        ann.page.context().setOffline(false);
        assertThat(ann.find(".sea-offline")).isHidden();
        IntStream.range(0, 28).forEach(shot -> shootAnywhere(ann));
        ann.looksAt("seabattle-bot");
        while (shootAnywhere(ann)) {
            // One of the two will have sunk everything within a hundred shots.
        }

        Assertions.assertEquals(0, ann.page.evaluate("window.sounds"));
        assertThat(ann.find(".banner")).containsText("fleet");
        assertThat(ann.find(".target .ship")).hasCount(10);
        ann.button("New game").click();
        assertThat(ann.role(AriaRole.RADIO, "Bot")).isChecked();
        assertThat(ann.role(AriaRole.RADIO, "Easy")).isChecked();
    }

    @Test
    void aLongWaitOffersAFriendOrABot() {
        Visitor ann = visitor(phone());
        ann.page.clock().install();
        ann.open("/#/seabattle").button("Find an opponent").tap();
        assertThat(ann.find(".waiting")).isVisible();
        assertThat(ann.button("Invite a friend")).isHidden();

        ann.page.clock().fastForward(12_000);

        assertThat(ann.button("Invite a friend")).isVisible();
        ann.looksAt("seabattle-queue");
        ann.button("Play a bot").tap();
        assertThat(ann.find(".players .name").last()).hasText("Regular");
    }

    @Test
    void choosingABotOnTheHomePageLeavesTheQueue() {
        Visitor ann = visitor().open("/#/seabattle");
        ann.button("Find an opponent").click();
        assertThat(ann.find(".waiting")).isVisible();

        ann.link("CellWar").click();
        ann.looksAt("seabattle-card");
        ann.onCard("seabattle", "Easy").click();

        assertThat(ann.button("To battle")).isEnabled();
    }

    private static Locator ship(Visitor player, int index) {
        return player.find(".fleet-editor .ship").nth(index);
    }

    private static Locator target(Visitor player, int cell) {
        return player.find(".target .sea-cell").nth(cell);
    }

    /** Reads where a player's ships lie, longest first. */
    @SuppressWarnings("unchecked")
    private static List<Integer> shipCells(Visitor player, int width) {
        assertThat(ship(player, 0)).isVisible();
        return (List<Integer>) player.find(".fleet-editor .ship").evaluateAll("""
                (ships, width) => ships.flatMap((ship) => {
                  const [x, y, across, down] = ["x", "y", "across", "down"].map((key) => +ship.style.getPropertyValue("--" + key));
                  return Array.from({ length: across * down }, (_, n) => y * width + x + n * (down > 1 ? width : 1));
                })""", width);
    }

    private static boolean begins(Visitor player) {
        assertThat(player.find(".battle")).isVisible();
        return player.find(".headline").textContent().equals("Your turn");
    }

    private static void shoot(Visitor player, int cell) {
        assertThat(player.find(".armed")).isVisible();
        target(player, cell).click();
        assertThat(target(player, cell)).not().hasAttribute("data-mark", "unknown");
    }

    /** Waits for the turn and takes it, or returns false at the end. */
    private static boolean shootAnywhere(Visitor player) {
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

    private static void say(Visitor player, String text) {
        player.field("Message").fill(text);
        player.press("Enter");
        assertThat(player.field("Message")).isEmpty();
    }

    private static void setOption(Visitor host, String label, String value) {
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

    private static void dragWithMouse(Visitor player, Locator ship, int cell) {
        ship.focus();
        double[] path = path(player, ship, cell);
        player.page.mouse().move(path[0], path[1]);
        player.page.mouse().down();
        player.page.mouse().move(path[2], path[3]);
        player.page.mouse().up();
    }

    private static void dragByTouch(Visitor player, Locator ship, int cell) {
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
