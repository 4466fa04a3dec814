package dev.cellwar.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import dev.cellwar.server.fixtures.Player;
import dev.cellwar.server.fixtures.TestServer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Nobody loses a match, or a seat, by accident. */
class SeatsInBrowserTest extends InBrowser {
    @Test
    void aMatchAgainstABotOutlastsEveryTimer(@TempDir Path data) {
        try (TestServer hasty = TestServer.start(data, settings -> settings.withTimeout(Duration.ofSeconds(1)))) {
            Visitor player = visitor(desktop(), hasty.uri()).open("/");
            player.onCard("cellwar", "Easy").click();
            assertThat(player.find(".headline")).hasText("Your turn");
            assertThat(player.find(".countdown")).isHidden();
            player.link("CellWar").click();

            // A match between people that begins later has been lost on time.
            String timed = hasty.create("{'rules': 'cellwar'}");
            hasty.join(timed);
            hasty.join(timed);
            hasty.outcome(timed);

            player = player.closeTab().open("/");
            assertThat(player.find(".matches .tag")).hasText("Your turn");
            player.find(".matches a").click();
            assertThat(player.find(".headline")).hasText("Your turn");
            player.open("about:blank");
        }
    }

    @Test
    void aMatchStartsOnlyWhenTheHostIsBack() {
        Visitor ann = visitor();
        String link = ann.invite("cellwar", "Ann");
        ann.looksAt("waiting");
        ann = ann.closeTab();

        Visitor bob = visitor().join(link, "Bob");
        assertThat(bob.find("h1")).hasText("Waiting for Ann to come back");
        bob.looksAt("waiting-for-host");
        ann.open("/");
        assertThat(ann.find(".matches .tag")).hasText("Ready to begin");
        Assertions.assertEquals("waiting", matchAt(link).get("status").asText());
        ann.find(".matches a").click();

        assertThat(ann.find(".headline")).hasText("Your turn");
        assertThat(bob.find(".headline")).hasText("Ann is moving");
    }

    @Test
    void anOpponentWhoDropsIsShownAsAwayWithTheTimeLeft() {
        Visitor ann = visitor();
        String link = ann.invite("cellwar", "Ann");
        Visitor bob = visitor().join(link, "Bob");
        assertThat(ann.find(".headline")).hasText("Your turn");

        ann = ann.closeTab();
        assertThat(bob.find(".headline")).hasText("Ann is away");
        assertThat(bob.find(".away")).hasText(Pattern.compile("^away 4:\\d\\d$"));
        bob.looksAt("away");

        ann.open(link);
        assertThat(bob.find(".headline")).hasText("Ann is moving");
        assertThat(bob.find(".away")).hasCount(0);
    }

    @Test
    void theCreatorPicksTheClockOrNone() {
        Visitor ann = visitor().open("/#/cellwar");
        ann.field("Clock").selectOption("120");
        assertThat(visitor().open(ann.createMatch()).find(".terms")).containsText("2 minutes a move");

        ann.open("/#/cellwar").field("Clock").selectOption("0");
        String link = ann.createMatch();
        Visitor bob = visitor().join(link, "Bob");
        assertThat(bob.find(".terms")).hasText("No clock");
        assertThat(ann.find(".headline")).hasText("Your turn");
        ann.closeTab();

        assertThat(bob.find(".away")).hasText("away");
        Assertions.assertTrue(matchAt(link).get("move_seconds").isNull());
    }

    @Test
    void aGuestFreesTheSeatAndOnlyTheHostCallsOff() {
        Visitor ann = visitor().open("/#/cubes");
        ann.field("Players").fill("3");
        String link = ann.createMatch();
        Visitor bob = visitor().join(link, "Bob");
        bob.expectError("status of 401");
        assertThat(ann.find("h1")).hasText("Waiting for 1 more player");
        assertThat(bob.button("Call the match off")).hasCount(0);

        bob.button("Give up the seat").click();
        assertThat(ann.find("h1")).hasText("Waiting for 2 more players");
        assertThat(bob.find("h1")).hasText("Pick a game");
        bob.join(link, "Bob");
        ann.button("Call the match off").click();
        ann.button("Cancel").click();
        Assertions.assertEquals("waiting", matchAt(link).get("status").asText());
        ann.button("Call the match off").click();
        ann.button("Call it off").click();

        assertThat(bob.find("h1")).hasText("Called off");
        Visitor late = visitor().open(link);
        assertThat(late.find(".lobby h2")).hasText("Called off");
        assertThat(late.link("Watch Replay")).hasCount(0);
        assertThat(bob.open("/").find(".matches .tag")).hasText("Called off");
        assertThat(bob.open("/#/replays").find("h1")).hasText("Replays");
        assertThat(bob.find(".matches a")).hasCount(0);
    }

    @Test
    void theHostsOwnLinkLeadsToTheirSeatUnlessTheyAskForASecond() {
        Visitor ann = visitor();
        String link = ann.invite("cellwar", "Ann");
        Visitor tab = ann.newTab().open(link);
        assertThat(tab.find(".players li")).hasText("Annyou");

        Page second = tab.page.waitForPopup(tab.link("Take a second seat, in a new tab")::click);
        second.getByLabel("Your name").fill("Kid");
        second.keyboard().press("Enter");
        assertThat(second.locator(".headline")).hasText("Ann is moving");
        ann.page.reload();
        assertThat(ann.find(".headline")).hasText("Your turn");

        second.close();
        tab.page.close();
        Visitor later = ann.closeTab().open("/");
        assertThat(later.find(".matches .tag")).hasText(new String[] {"Your turn", "Ann is moving"});
        later.find(".matches a").last().click();
        assertThat(later.find(".players li").last()).containsText("Kidyou");
        assertThat(later.link("Open your other seat: Ann")).isVisible();
    }

    @Test
    void aSlowDoubleClickHoldsOnceAndTheKeyboardAtOnceAgain() {
        Visitor player = visitor().impatient().open("/");
        player.onCard("pig", "Easy").click();
        Locator hold = player.button("hold");

        doubleClick(player, hold);
        Assertions.assertEquals(1, movesMade(player));

        hold.press("Enter");
        player.page.waitForCondition(() -> movesMade(player) == 2);
    }

    @Test
    void aDoubleClickOnACardDoesNotPlayTheOneThatTakesItsPlace() {
        String id = server.create("""
                {'rules': 'durak', 'bots': {'2': 'basic'}, 'options': {'position': {'attacker': 1, 'trump': '6H',
                 'deck': ['7D', '9D', '6H'], 'first': ['8C', '8S', '8D', '8H'], 'second': ['9C', '9S', '10D', '9H']}}}""");
        Visitor player = visitor().impatient().join("/#/join/" + id, "Ann");

        doubleClick(player, player.find(".mine .slot").nth(1));
        Assertions.assertEquals(1, movesMade(player));

        player.button("Done").click();
        player.page.waitForCondition(() -> movesMade(player) == 2);
    }

    @Test
    void aMoveChosenWhileAnotherIsOnItsWayFollowsIt() {
        String id = server.create("""
                {'rules': 'durak', 'options': {'position': {'attacker': 1, 'trump': '6H', 'deck': ['7D', '9D', '6H'],
                 'first': ['8C', '8S', '8D', '14H'], 'second': ['6C', '6S', '6D', '7C']}}}""");
        Visitor ann = visitor().impatient().join("/#/join/" + id, "Ann");
        Player bob = server.join(id);
        ann.button("8♣").click();
        assertThat(ann.find(".pair")).hasCount(1);
        bob.play("{\"type\": \"take\"}");
        assertThat(ann.button("8♠")).isEnabled();

        ann.find(".mine .slot:enabled").evaluateAll("(cards) => cards.forEach((card) => card.click())");

        ann.page.waitForCondition(() -> movesMade(ann) == 3);
    }

    @Test
    void backClosesTheQuestionAboutResigning() {
        Visitor player = visitor().open("/");
        player.onCard("cellwar", "Easy").click();
        player.button("Resign").click();
        assertThat(player.find("dialog")).isVisible();

        player.page.goBack();

        assertThat(player.find("dialog")).hasCount(0);
        assertThat(player.find(".matches .tag")).hasText("Your turn");
    }

    @Test
    void tabsThatSaveManySeatsAtOnceLoseNone() {
        Visitor one = visitor().open("/#/durak");
        String save = """
                async (tab) => {
                  const { saveSeat } = await import("/match/saved-seats.js");
                  window.saving = (async () => {
                    for (let n = 0; n < 100; n++) await new Promise((done) => setTimeout(done, 0, saveSeat({ id: tab + n, token: "t" })));
                  })();
                }""";
        Visitor other = one.newTab().open("/#/durak");

        one.page.evaluate(save, "a");
        other.page.evaluate(save, "b");
        one.page.evaluate("saving");
        other.page.evaluate("saving");

        one.page.waitForCondition(() -> one.page
                .evaluate("import('/match/saved-seats.js').then((seats) => seats.savedSeats().length)")
                .equals(200));
    }

    @Test
    void whatRelease010LeftInTheBrowserStillOpens() {
        String running = server.create("{'rules': 'cellwar'}");
        String finished = server.create("{'rules': 'durak'}");
        Player first = server.join(running);
        Player second = server.join(running);
        Player winner = server.join(finished);
        server.join(finished).post("leave", "{}");
        Visitor player = visitor().open("/#/durak");
        player.page.evaluate("""
                ([running, first, second, finished, winner]) => {
                  const plan = { rules: "cellwar", seats: 2 };
                  const tickets = [{ id: running, token: first, plan }, { id: finished, token: winner, over: true }];
                  localStorage.setItem("cellwar.tickets", JSON.stringify(tickets));
                  sessionStorage.setItem("cellwar.tabTickets", JSON.stringify([{ id: running, token: second }]));
                  for (const [key, value] of Object.entries({ name: "Аня", language: "ru", theme: "dark", pace: 0 }))
                    localStorage.setItem(`cellwar.${key}`, JSON.stringify(value));
                }""", List.of(running, first.token(), second.token(), finished, winner.token()));

        player.open("about:blank").open("/#/match/" + running);
        assertThat(player.find(".players li").last()).containsText("вы");
        assertThat(player.find("body")).hasCSS("background-color", "rgb(17, 20, 27)");

        player = player.closeTab().open("/");
        assertThat(player.find(".matches .tag")).hasText(new String[] {"Ваш ход", "Ходит Anonymous 1", "Победа"});
        assertThat(player.open("/#/durak").field("Ваше имя")).hasValue("Аня");
    }

    @Test
    void aSeatAsRelease020KeepsItStillOpens() {
        Player first = server.join(server.create("{'rules': 'cellwar'}"));
        server.join(first.id());
        Visitor player = visitor().open("/#/durak");
        player.page.evaluate("""
                ([id, token]) => localStorage.setItem(
                  `cellwar.seat.${id}.${token}`, JSON.stringify({ id, token, seat: 1, savedAt: 1798694400000 }))""", List.of(first.id(), first.token()));

        assertThat(player.open("about:blank").open("/").find(".matches .tag")).hasText("Your turn");
    }

    /** Clicks twice as a hand does, and as slowly as it takes the turn to come back. */
    private static void doubleClick(Visitor player, Locator control) {
        BoundingBox box = control.boundingBox();
        player.page.mouse().move(box.x + box.width / 2, box.y + box.height / 2);
        player.page.evaluate("""
                () => {
                  const send = fetch;
                  window.movesSent = 0;
                  window.fetch = (...request) => ((movesSent += request[0].endsWith("/moves")), send(...request));
                }""");
        int lines = player.find(".journal li").count();
        player.page.mouse().down();
        player.page.mouse().up();
        player.page.waitForFunction(
                "(lines) => document.querySelectorAll('.journal li').length > lines + 1 && document.querySelector('.headline.mine')",
                lines);
        player.page.mouse().down(new Mouse.DownOptions().setClickCount(2));
        player.page.mouse().up(new Mouse.UpOptions().setClickCount(2));
        Assertions.assertEquals(1, player.page.evaluate("movesSent"));
    }

    private static int movesMade(Visitor player) {
        return (Integer) player.page.evaluate("""
                async () => {
                  const { savedSeats, peekAt } = await import("/match/saved-seats.js");
                  return (await peekAt(savedSeats()[0])).moves_made;
                }""");
    }

    private static JsonNode matchAt(String link) {
        return server.match(link.substring(link.lastIndexOf('/') + 1));
    }
}
