package dev.cellwar.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.cellwar.server.browser.SeaBoards.begins;
import static dev.cellwar.server.browser.SeaBoards.fleet;
import static dev.cellwar.server.browser.SeaBoards.shipCells;
import static dev.cellwar.server.browser.SeaBoards.shoot;
import static dev.cellwar.server.browser.SeaBoards.target;

import com.microsoft.playwright.options.AriaRole;
import dev.cellwar.server.fixtures.StoredProtocols;
import dev.cellwar.server.fixtures.TestServer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The parts of Sea battle in which the browser speaks Socket.IO. */
class SeaBattlePairingInBrowserTest extends InBrowser {
    private static final String MARKUP = "<img src=x onerror=alert(1)><b>&";

    /** Makes `outside`, a client that knows Socket.IO alone, with a fleet. */
    private static final String CONNECT = """
            async (auth) => {
              const { Socket } = await import("/games/seabattle/socket.js");
              await new Promise((connected) => {
                const events = { "get-step": (step) => (window.lastStep = step), chat: (line) => (window.lastLine = line) };
                window.outside = new Socket({ auth: () => auth, connected, dropped() {}, events }, new AbortController().signal);
                outside.run();
              });
              window.ships = (await outside.ask("auto-place")).ships;
            }""";

    @Test
    void strangersMeetInTheQueueChatReloadAndFinish() {
        Visitor ann = visitor().open("/#/seabattle");
        ann.field("Your name").fill("Ann");
        List<Integer> annsShips = shipCells(ann, 10);
        ann.looksAt("seabattle-placement");
        ann.button("Find an opponent").click();
        assertThat(ann.find(".waiting h1")).hasText("Looking for an opponent");
        ann.page.reload();
        assertThat(ann.find(".waiting .online")).hasText(Pattern.compile("\\d online"));

        Visitor bob = visitor(phone()).open("/#/seabattle");
        bob.field("Your name").fill(MARKUP);
        List<Integer> bobsShips = shipCells(bob, 10);
        bob.button("Find an opponent").tap();
        boolean annBegins = begins(ann);
        Visitor first = annBegins ? ann : bob;
        List<Integer> targets = annBegins ? bobsShips : annsShips;
        assertThat(first.find(".status > .row > .countdown")).hasText(Pattern.compile("0:[0-3]\\d"));
        targets.subList(0, 9).forEach(cell -> shoot(first, cell));
        assertThat(target(first, targets.get(0))).hasAttribute("data-mark", "sunk");
        assertThat(first.find(".target [data-mark=empty]").first()).isVisible();

        bob.field("Message").fill("Good luck!");
        bob.press("Enter");
        assertThat(ann.find(".chat-lines")).containsText("Good luck!");
        first.page.reload();
        assertThat(first.find(".target [data-mark=sunk], .target [data-mark=hit]"))
                .hasCount(9);
        assertThat(ann.find(".players .name").last()).hasText(MARKUP);
        assertThat(ann.find("main img")).hasCount(0);
        ann.looksAt("seabattle-battle");

        targets.subList(9, 20).forEach(cell -> shoot(first, cell));
        assertThat(first.find(".banner")).containsText("Well played!");
        ann.button("Rematch").click();
        ann.button("To battle").click();
        bob.button("Accept").tap();
        bob.button("To battle").tap();
        assertThat(ann.find(".target [data-mark=unknown]")).hasCount(100);
        shoot(begins(ann) ? ann : bob, 0);

        ann.link("CellWar").click();
        assertThat(ann.find(".matches a")).hasCount(2);
        assertThat(ann.find(".matches .tag").last()).hasText(annBegins ? "Won" : "Lost");
    }

    @Test
    void anOutsideClientsInviteGivesTheGameAgainAfterItsTabIsClosed() {
        Visitor host = outsideClient(visitor(), Map.of());
        Object code = host.page.evaluate("async () => (await outside.ask('new-invite', {name: 'Cli', ships})).code");
        String link = "/#/seabattle/invite/" + code;
        Visitor ann = visitor(phone()).open(link);
        assertThat(ann.find(".placing-head")).containsText("Cli invites you");
        ann.looksAt("seabattle-outside-invite");
        ann.button("To battle").tap();
        assertThat(ann.find(".battle")).isVisible();

        ann = ann.closeTab().open(link);

        assertThat(ann.find(".players .name").first()).hasText("Cli");
        ann.field("Message").fill("I am back");
        ann.press("Enter");
        host.page.waitForFunction("() => window.lastLine?.text === 'I am back'");
        if (begins(ann)) {
            shoot(ann, 0);
        } else {
            host.page.evaluate("outside.ask('set-step', {x: 0, y: 0})");
        }
        host.page.waitForFunction("() => window.lastStep !== undefined");
        assertThat(ann.find(".battle-bar")).containsText("A1");
        assertThat(visitor().open(link).find(".problem")).hasText("This invite has been used or withdrawn.");
    }

    @Test
    void aLongWaitOffersAFriendOrABotOnStatedTerms() {
        Visitor ann = visitor(phone());
        ann.page.clock().install();
        List<String> placed = fleet(ann.open("/#/seabattle"));
        ann.button("Find an opponent").tap();
        ann.button("Cancel").tap();
        Assertions.assertEquals(placed, fleet(ann));
        ann.button("Find an opponent").tap();
        assertThat(ann.find(".waiting"))
                .containsText("A 10×10 board with ships of 4, 3, 3, 2, 2, 2, 1, 1, 1, 1. You have 30 seconds");
        assertThat(ann.button("Invite a friend")).isHidden();

        ann.page.clock().fastForward(12_000);

        assertThat(ann.button("Invite a friend")).isVisible();
        assertThat(ann.find(".offer").first()).containsText("The same board, with no clock.");
        ann.looksAt("seabattle-queue");
        ann.role(AriaRole.RADIO, "Hard").tap();
        ann.button("Play a bot").tap();
        assertThat(ann.find(".players .name").last()).hasText("Master");
        assertThat(ann.find(".battle .ship")).hasCount(10);
    }

    @Test
    void choosingABotOnTheHomePageLeavesTheQueue() {
        Visitor ann = visitor().open("/#/seabattle");
        ann.button("Find an opponent").click();
        assertThat(ann.find(".waiting")).isVisible();

        ann.link("CellWar").click();
        ann.onCard("seabattle", "Easy").click();

        assertThat(ann.button("To battle")).isEnabled();
    }

    @Test
    void whatABrowserHoldsFromTheFirstReleaseStillOpens(@TempDir Path data) throws IOException {
        try (TestServer stored = StoredProtocols.open(data)) {
            Map<String, String> secrets = Map.of("pid", "a1".repeat(24), "profile", "b2".repeat(24));
            Visitor one = outsideClient(visitor(desktop(), stored.uri()), secrets);
            one.page.evaluate("outside.ask('new-bot-game', {name: 'One', level: 'hard', ships})");
            one.page.evaluate("""
                    ({ pid, profile }) => {
                      sessionStorage.setItem("cellwar.seabattle.session", JSON.stringify(pid));
                      const lasting = { profile, mode: "friend", muted: true, options: { width: 7, fleet: [3, 1] } };
                      for (const [key, value] of Object.entries(lasting))
                        localStorage.setItem(`cellwar.seabattle.${key}`, JSON.stringify(value));
                    }""", secrets);

            one.open("/#/seabattle");
            assertThat(one.find(".players .name").last()).hasText("Master");
            assertThat(one.button("Mute")).hasAttribute("aria-pressed", "true");

            one.page.evaluate(
                    "Object.keys(localStorage).filter((key) => key.includes('.seat.')).forEach((key) => localStorage.removeItem(key))");
            one = one.closeTab().open("/");
            assertThat(one.find(".matches a > .name:first-child"))
                    .hasText(new String[] {"Sea battle with Master", "Sea battle with Two"});
            one.find(".matches a").first().click();
            shoot(one, 0);
            one.link("Replays").click();
            assertThat(one.find(".matches .tag")).hasText("Won");
            one.find(".matches a").click();
            assertThat(one.find(".battle.level")).isVisible();
            one.open("/#/seabattle");
            assertThat(one.find(".sea-cell")).hasCount(70);
            one.page.close();
        }
    }

    private static Visitor outsideClient(Visitor client, Map<String, String> auth) {
        client.open("/?outside").page.evaluate(CONNECT, auth);
        return client;
    }
}
