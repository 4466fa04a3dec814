package dev.cellwar.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.cellwar.server.browser.SeaBoards.accept;
import static dev.cellwar.server.browser.SeaBoards.begins;
import static dev.cellwar.server.browser.SeaBoards.dragByTouch;
import static dev.cellwar.server.browser.SeaBoards.dragWithMouse;
import static dev.cellwar.server.browser.SeaBoards.fleet;
import static dev.cellwar.server.browser.SeaBoards.invite;
import static dev.cellwar.server.browser.SeaBoards.setOption;
import static dev.cellwar.server.browser.SeaBoards.ship;
import static dev.cellwar.server.browser.SeaBoards.shipCells;
import static dev.cellwar.server.browser.SeaBoards.shoot;
import static dev.cellwar.server.browser.SeaBoards.shootAnywhere;
import static dev.cellwar.server.browser.SeaBoards.target;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.AriaRole;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SeaBattleInBrowserTest extends InBrowser {
    private static final String REFUSED_FLEET = "status of 400";

    /** Counts the sounds that begin. */
    private static final String COUNT_SOUNDS = """
            window.sounds = 0;
            const start = AudioBufferSourceNode.prototype.start;
            AudioBufferSourceNode.prototype.start = function () { window.sounds++; start.call(this); };
            """;

    @Test
    void friendsPlaceShipsOnABoardOfTheirOwnAndPlayARematch() {
        Visitor ann = visitor().open("/");
        ann.expectError(REFUSED_FLEET);
        ann.onCard("seabattle", "Invite a friend").click();
        setOption(ann, "Ship lengths", "3, 1");
        setOption(ann, "Width", "7");
        setOption(ann, "Height", "5");
        assertThat(ann.find(".sea-cell")).hasCount(35);
        dragWithMouse(ann, ship(ann, 1), 34);
        dragWithMouse(ann, ship(ann, 0), 0);
        if (ship(ann, 0).getAttribute("data-vertical") != null) {
            ann.button("Rotate").click();
        }
        assertThat(ship(ann, 0)).hasAccessibleName("Ship of 3 across from A1");
        dragWithMouse(ann, ship(ann, 1), 10);
        assertThat(ann.find(".problem")).hasText("The ships at A1-C1 and D2 touch. Move them apart.");
        assertThat(ann.find(".ship.clash")).hasCount(2);
        assertThat(ann.button("Create an invite")).isDisabled();
        ann.looksAt("seabattle-friend");
        ann.press("ArrowDown", "ArrowDown", "Shift+Tab", "r");
        assertThat(ship(ann, 0)).hasAccessibleName("Ship of 3 down from A1");
        assertThat(ship(ann, 1)).hasAccessibleName("Ship of 1 across from D4");
        assertThat(ann.find(".ship.clash")).hasCount(0);
        String link = invite(ann, "Ann");

        Visitor bob = visitor(phone().setLocale("ru-RU")).open(link);
        bob.expectError(REFUSED_FLEET);
        assertThat(bob.find(".terms")).containsText("Поле шириной 7 клеток");
        bob.find("form .primary").tap();
        assertThat(bob.find(".placing-head")).containsText("Поле 7×5, корабли: 3, 1.");
        dragByTouch(bob, ship(bob, 1), 34);
        dragByTouch(bob, ship(bob, 0), 0);
        assertThat(ship(bob, 0)).hasAccessibleName(Pattern.compile("от A1$"));
        assertThat(ship(bob, 1)).hasAccessibleName(Pattern.compile("от G5$"));
        bob.looksAt("seabattle-invited");
        bob.button("В бой").tap();
        if (!begins(ann)) {
            shoot(bob, 34);
        }
        assertThat(ann.find(".armed")).isVisible();
        target(ann, 0).focus();
        ann.press("ArrowDown", "ArrowDown", "ArrowRight", "Enter");
        assertThat(target(ann, 15)).hasAccessibleName("B3, miss");
        List.of(0, 7, 14, 24).forEach(cell -> shoot(bob, cell));
        assertThat(bob.find(".banner")).containsText("Весь флот проигравшего потоплен.");

        ann.button("Rematch").click();
        ann.button("Cancel").click();
        ann.button("Rematch").click();
        List<Integer> annsShips = shipCells(ann, 7);
        ann.button("To battle").click();
        assertThat(bob.find(".rematch-note")).containsText("Ann");
        ann.page.reload();
        assertThat(ann.button("Withdraw")).isVisible();
        bob.looksAt("seabattle-over");
        bob.find(".rematch .primary").tap();
        bob.button("В бой").tap();
        assertThat(ann.find(".target [data-mark=unknown]")).hasCount(35);
        assertOwnShips(ann, annsShips);
        ann.resign();
        assertThat(bob.find(".banner")).containsText("Ann");
        bob.find(".banner a").tap();
        assertThat(bob.find(".battle.level")).isVisible();
        bob.press("End");
        assertThat(bob.find(".ship")).hasCount(4);
        bob.looksAt("seabattle-replay");
    }

    @Test
    void aHostWhoClosedTheTabComesBackToItsFleetAndASpectatorSeesNone() {
        Visitor ann = visitor().open("/");
        ann.onCard("seabattle", "Invite a friend").click();
        List<Integer> annsShips = shipCells(ann, 10);
        ann.button("Create an invite").click();
        ann.role(AriaRole.CHECKBOX, "Allow spectators").check();
        String link = ann.createMatch();
        String watchLink = ann.field("Link for spectators").inputValue();
        ann = ann.closeTab();

        Visitor bob = visitor();
        accept(bob, link, "Bob");
        assertThat(bob.find(".invite h1")).containsText("come back");
        ann.open(link);
        assertOwnShips(ann, annsShips);
        Visitor first = begins(ann) ? ann : bob;
        bob = bob.closeTab().open(link);
        assertThat(bob.find(".battle")).isVisible();

        Visitor eve = visitor(phone()).open(watchLink);
        assertThat(eve.find(".fleet-panel h2")).hasText(new String[] {"Player", "Bob"});
        assertThat(eve.find(".ship, button.sea-cell")).hasCount(0);
        shoot(first == ann ? ann : bob, 0);
        assertThat(eve.find(".battle-bar")).containsText("A1");
        eve.looksAt("seabattle-watching");
    }

    @Test
    void aSeatWithNoFleetKeptPlacesOneAtTheTable() {
        Visitor ann = visitor().open("/");
        ann.onCard("seabattle", "Invite a friend").click();
        String link = invite(ann, "Ann");
        ann = ann.closeTab().open("/");
        ann.page.evaluate("localStorage.removeItem('cellwar.seabattle.ready')");
        accept(visitor(), link, "Bob");

        List<String> before = fleet(ann.open(link));
        ann.page.reload();
        Assertions.assertEquals(before, fleet(ann));
        List<Integer> annsShips = shipCells(ann, 10);
        ann.looksAt("seabattle-table-placing");
        ann.button("To battle").click();

        assertOwnShips(ann, annsShips);
    }

    @Test
    void aFleetOutlastsAReloadATickedRuleAnotherBoardAndAutoPlace() {
        Visitor ann = visitor().open("/#/seabattle");
        ann.expectError(REFUSED_FLEET);
        ship(ann, 0).focus();
        ann.press("r");
        List<String> placed = fleet(ann);

        ann.page.reload();
        Assertions.assertEquals(placed, fleet(ann));

        ann.role(AriaRole.RADIO, "Friend").check();
        ann.page.waitForResponse("**/fleets", () -> ann.field("Ships may touch").check());
        ann.page.waitForResponse(
                "**/fleets", () -> ann.field("A hit shoots again").uncheck());
        Assertions.assertEquals(placed, fleet(ann));
        assertThat(ann.find(".rules")).containsText("They may touch");
        assertThat(ann.find(".rules")).containsText("either passes the turn");

        setOption(ann, "Width", "5");
        assertThat(ann.find(".sea-cell")).hasCount(50);
        setOption(ann, "Width", "10");
        assertThat(ann.find(".sea-cell")).hasCount(100);
        Assertions.assertEquals(placed, fleet(ann));

        ann.button("Auto-place").click();
        ann.page.waitForCondition(() -> !fleet(ann).equals(placed));
        ann.button("Undo Auto-place").click();
        ann.page.waitForCondition(() -> fleet(ann).equals(placed));
    }

    @Test
    void aTypedFleetIsUnderstoodOrRefused() {
        Visitor ann = visitor().open("/");
        ann.expectError(REFUSED_FLEET);
        ann.onCard("seabattle", "Invite a friend").click();
        assertThat(ann.find(".fleet-editor .ship")).hasCount(10);
        for (String word : List.of("4x1", "-3", "2.5", "0", "4-3", "4332", "1e1", "four")) {
            setOption(ann, "Ship lengths", "3 " + word + " 3x2");
            assertThat(ann.find(".problem")).containsText("“" + word + "” is not a ship's length");
            assertThat(ann.button("Create an invite")).isDisabled();
            assertThat(ann.field("Ship lengths")).hasValue("3 " + word + " 3x2");
        }
        setOption(ann, "Ship lengths", " ");
        assertThat(ann.find(".problem")).containsText("List the length of every ship");
        setOption(ann, "Ship lengths", "11");
        assertThat(ann.find(".problem")).containsText("These ships do not fit");

        Map.of("2,3, 4", 3, "[5; 1]", 2, "４\u00a0３ + 2 1", 4).forEach((typed, ships) -> {
            setOption(ann, "Ship lengths", typed);
            assertThat(ann.find(".fleet-editor .ship")).hasCount(ships);
            assertThat(ann.find(".problem")).isEmpty();
        });
        setOption(ann, "Width", "7.5");
        assertThat(ann.find(".problem")).containsText("whole numbers from 5 to 26");
    }

    @ParameterizedTest
    @CsvSource({"320, 640", "360, 640", "640, 360"})
    void aPhoneShowsTheBoardTheClockAndTheButtonAndConfirmsAShotOnALargeBoard(int width, int height) {
        Visitor ann = visitor(phone().setViewportSize(width, height)).open("/");
        ann.onCard("seabattle", "Invite a friend").tap();
        assertInView(ann.find(".sea"), ann.button("Create an invite"));
        ann.looksAt("seabattle-placement");
        setOption(ann, "Width", "26");
        setOption(ann, "Height", "26");
        setOption(ann, "Ship lengths", "1");
        assertThat(ann.find(".fleet-editor .ship")).hasCount(1);
        int water = shipCells(ann, 26).contains(0) ? 1 : 0;
        Visitor bob = visitor();
        accept(bob, invite(ann, "Ann"), "Bob");
        if (begins(bob)) {
            shoot(bob, water);
        }
        assertThat(ann.find(".armed")).isVisible();

        target(ann, 26 * 25).tap();
        assertInView(ann.find(".target .sea"), ann.find(".status > .row > .countdown"), ann.button("Fire at A26"));
        ann.looksAt("seabattle-large");
        target(ann, 27).tap();
        ann.button("Fire at B2").tap();

        assertThat(target(ann, 27)).not().hasAttribute("data-mark", "unknown");
        assertThat(target(ann, 26 * 25)).not().hasAttribute("data-mark", Pattern.compile("miss|hit|sunk"));

        ann.open("/").onCard("seabattle", "Easy").tap();
        assertInView(ann.find(".sea"), ann.button("To battle"));
        ann.looksAt("seabattle-bot-placement");
        ann.button("To battle").tap();
        shoot(ann, 0);
        assertInView(ann.find(".target .sea"), ann.find(".headline"));
        ann.looksAt("seabattle-bot");
    }

    @Test
    void aBotIsTwoClicksAwayWithNoClockAndSoundsCanBeMuted() {
        Visitor ann = visitor().impatient();
        ann.page.addInitScript(COUNT_SOUNDS);
        ann.open("/").onCard("seabattle", "Easy").click();
        ann.button("To battle").click();
        assertThat(ann.find(".players .name").last()).hasText("Rookie");
        assertThat(ann.find(".terms")).hasText("No clock");

        shootAnywhere(ann);
        ann.page.waitForFunction("() => window.sounds > 0");
        ann.button("Mute").click();
        ann.page.reload();
        assertThat(ann.button("Mute")).hasAttribute("aria-pressed", "true");
        assertThat(ann.find(".latest-shot")).hasCount(1);
        IntStream.range(0, 28).forEach(shot -> shootAnywhere(ann));
        ann.looksAt("seabattle-bot");
        while (shootAnywhere(ann)) {
            // One of the two will have sunk everything within a hundred shots.
        }

        Assertions.assertEquals(0, ann.page.evaluate("window.sounds"));
        assertThat(ann.find(".banner")).containsText("A whole fleet was sunk.");
        assertThat(ann.find(".target .ship")).hasCount(10);
        ann.open("/#/seabattle");
        assertThat(ann.role(AriaRole.RADIO, "Bot")).isChecked();
        assertThat(ann.role(AriaRole.RADIO, "Easy")).isChecked();
    }

    @Test
    void aPlacingScreenDrawnDuringAnOutageRecovers() {
        Visitor ann = visitor().open("/");
        ann.expectError("ERR_INTERNET_DISCONNECTED");
        assertThat(ann.onCard("seabattle", "Easy")).isVisible();
        ann.page.context().setOffline(true);
        ann.onCard("seabattle", "Easy").click();
        assertThat(ann.find(".problem")).hasText("The server cannot be reached.");

        ann.page.context().setOffline(false);

        assertThat(ann.find(".fleet-editor .ship")).hasCount(10);
        assertThat(ann.button("To battle")).isEnabled();
    }

    private static void assertOwnShips(Visitor player, List<Integer> cells) {
        Locator own = player.find(".fleet-panel:not(.target)");
        assertThat(own.locator(".ship").first()).isVisible();
        Assertions.assertEquals(
                cells.stream().sorted().toList(),
                own.locator(".sea-cell")
                        .evaluateAll("all => all.flatMap((cell, n) => cell.dataset.mark === 'ship' ? [n] : [])"));
    }

    private static void assertInView(Locator... parts) {
        for (Locator part : parts) {
            assertThat(part).isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(0.99));
        }
    }
}
