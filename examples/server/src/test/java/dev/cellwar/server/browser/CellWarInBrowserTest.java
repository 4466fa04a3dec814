package dev.cellwar.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CellWarInBrowserTest extends InBrowser {
    private static final String MARKUP = "<img src=x onerror=alert(1)><b>&";

    @Test
    void twoFriendsPlayFromTheLobbyToAWinAndWatchItAgain(@TempDir Path folder) {
        Visitor ann = visitor().open("/#/cellwar");
        ann.field("Your name").fill("Ann");
        ann.field("Width").fill("5");
        ann.field("Height").fill("5");
        ann.looksAt("cellwar-lobby");
        ann.button("Create a match").click();
        String link = ann.field("Invite link").inputValue();
        ann.looksAt("waiting");

        Visitor bob = visitor().open("/#/cellwar");
        bob.field("Join by id or link").fill(" " + link + ". ");
        bob.press("Enter");
        assertThat(bob.find(".terms .caution")).containsText(new String[] {"5", "5"});
        bob.field("Your name").fill(MARKUP);
        bob.looksAt("invitation");
        bob.button("Join").click();

        CellWarMap mouse = new CellWarMap(ann, 5);
        CellWarMap keys = new CellWarMap(bob, 5);
        ann.seesNotice("Your turn");
        assertThat(ann.button("End turn")).isDisabled();
        mouse.order(1, 1, 2, 2);
        ann.button("End turn").click();

        bob.seesNotice("Your turn");
        bob.press("Tab", "ArrowUp", "ArrowLeft");
        keys.aimsAt(2, 2);
        assertThat(keys.mark("destroyed", 2, 2).locator(".skull")).isVisible();
        bob.press("Enter");

        for (Visitor player : new Visitor[] {ann, bob}) {
            assertThat(player.find(".banner h2")).hasText(MARKUP + " wins");
            assertThat(player.find("main img, main b")).hasCount(0);
        }
        ann.looksAt("cellwar-over");
        ann.link("Watch Replay").click();
        assertThat(ann.page).hasURL(Pattern.compile("/replay/" + link.substring(link.lastIndexOf('/') + 1)));
        watchInBothModes(ann);

        watchInBothModes(bob.open(ann.field("Link to this replay").inputValue()));
        Path saved = folder.resolve("saved.cwreplay");
        bob.page.waitForDownload(bob.link("Save the replay")::click).saveAs(saved);
        bob.open("/#/cellwar").upload(bob.button("Load Replay"), saved);
        watchInBothModes(bob);
    }

    private static void watchInBothModes(Visitor viewer) {
        CellWarMap map = new CellWarMap(viewer, 5);
        assertThat(viewer.find(".caption")).containsText("Step through");
        assertThat(viewer.find(".units .unit")).hasCount(2);
        viewer.press("ArrowRight");
        map.hasSelected(2, 2);
        assertThat(viewer.find(".headline")).hasText("Ann");
        assertThat(viewer.find(".aside")).hasText("Round 1");
        viewer.press("ArrowRight", "ArrowRight");
        assertThat(viewer.find(".headline")).hasText(MARKUP + " wins");
        viewer.press("ArrowLeft");
        assertThat(viewer.find(".caption")).hasText("End of the turn");

        viewer.role(AriaRole.RADIO, "Real time").click();
        viewer.role(AriaRole.RADIO, "4×").click();
        assertThat(viewer.find(".headline")).hasText(MARKUP + " wins");
        assertThat(viewer.find(".units .unit")).hasCount(1);
    }

    @Test
    void theMouseSelectsAimsChangesAndConfirms() {
        CellWarMap map = firstOfTwo(visitor(), "1:infantry@1,1 1:infantry@2,1 1:factory@1,4 2:infantry@7,7");

        map.click(1, 1);
        map.hasSelected(1, 1);
        map.click(5, 5);
        assertThat(map.marks("selected")).hasCount(0);

        assertThat(map.unit(1, 4)).hasCSS("opacity", "0.35");
        map.click(1, 4);
        assertThat(map.marks("selected")).hasCount(0);

        map.click(1, 1);
        map.rightClick(2, 1);
        map.rightClick(3, 3);
        assertThat(map.marks("target")).hasCount(0);
        map.rightClick(0, 0);
        map.aimsAt(0, 0);
        assertThat(map.marks("arrow")).isVisible();
        map.rightClick(1, 1);
        map.aimsAt(1, 1);
        assertThat(map.marks("dot-mark")).isVisible();
        map.rightClick(1, 1);
        assertThat(map.unit(1, 1)).hasText("1");
        assertThat(map.unit(1, 1).locator(".shield")).isVisible();
        assertThat(map.unit(1, 1)).hasCSS("opacity", "0.35");

        map.order(2, 1, 3, 1);
        assertThat(map.unit(1, 4)).hasCSS("opacity", "1");
        map.click(1, 4);
        map.rightClick(1, 4);
        map.hasSelected(1, 4);
        assertThat(map.marks("target")).hasCount(0);
        map.order(1, 4, 2, 5);
        assertThat(map.unit(2, 5).locator(".sword")).isVisible();
    }

    @Test
    void theKeysCycleAndSkipIllegalCells() {
        CellWarMap map = firstOfTwo(visitor(), "1:infantry@1,1 1:infantry@2,1 1:infantry@5,1 1:factory@3,4");
        Visitor player = map.player();

        player.press("Tab", "Tab", "Tab");
        map.hasSelected(5, 1);
        player.press("Tab");
        map.hasSelected(1, 1);
        player.press("Shift+Tab", "Shift+Tab");
        map.hasSelected(2, 1);

        player.press("ArrowUp");
        map.aimsAt(2, 0);
        player.press("ArrowLeft", "ArrowLeft");
        map.aimsAt(1, 0);
        player.press("ArrowDown");
        map.aimsAt(1, 2);
        player.press("ArrowRight", "ArrowUp");
        map.aimsAt(2, 1);
        player.press("Enter", "Tab", "Space", "Enter", "Tab", "ArrowUp", "Enter");

        assertThat(map.unit(3, 4)).hasCSS("opacity", "1");
        player.press("Tab", "ArrowRight");
        map.aimsAt(4, 4);
        player.press("ArrowLeft");
        map.aimsAt(2, 4);

        player.press("Escape", "Escape");
        assertThat(player.button("Zoom out")).isFocused();
        player.press("Shift+Tab", "Tab", "ArrowDown", "Enter", "Enter");
        assertThat(player.find(".headline")).hasText("Anonymous is moving");
    }

    @Test
    void theArrowsReachEveryLegalCellWhicheverAreLegal() {
        Object unreachable = visitor().open("/").page.evaluate("""
                async () => {
                  const { nudged } = await import("/games/cellwar/orders.js");
                  const square = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => ({ dx, dy })));
                  const arrows = square.filter(({ dx, dy }) => Math.abs(dx) + Math.abs(dy) === 1);
                  const sets = Array.from({ length: 512 }, (_, bits) => square.filter((_, at) => (bits >> at) & 1));
                  return JSON.stringify(sets.filter((legal) => {
                    const reached = new Set([square[4]]);
                    for (const from of reached) arrows.forEach((arrow) => reached.add(nudged(from, arrow, legal)));
                    return !legal.every((vector) => reached.has(vector));
                  }));
                }""");

        Assertions.assertEquals("[]", unreachable);
    }

    @Test
    void aVectorPreviewsWhoWouldDieBreakOrBeBlocked() {
        CellWarMap map = firstOfTwo(
                visitor(),
                "1:factory@0,0 1:factory@0,1 1:fortification1@1,0 1:infantry@3,3"
                        + " 2:fortification2@4,3 2:infantry@3,4 2:factory@4,4");

        map.click(3, 3);
        map.rightClick(3, 4);
        assertThat(map.mark("destroyed", 3, 4).locator(".skull")).isVisible();
        assertThat(map.marks("fate")).hasCount(1);

        map.rightClick(4, 3);
        assertThat(map.mark("destroyed", 3, 3).locator(".skull")).isVisible();
        assertThat(map.mark("broken", 4, 3).locator(".sword")).isVisible();
        map.player().looksAt("cellwar-preview");
        map.rightClick(2, 2);
        map.aimsAt(2, 2);
        assertThat(map.marks("fate")).hasCount(0);

        map.order(3, 3, 4, 3);
        map.order(1, 0, 1, 0);
        assertThat(map.unit(4, 3).locator(".sword")).isVisible();
        assertThat(map.unit(0, 1)).hasCSS("opacity", "1");
        map.click(0, 1);
        map.rightClick(1, 1);
        assertThat(map.mark("blocked", 0, 0).locator(".skull")).isVisible();

        map.rightClick(1, 1);
        assertThat(map.unit(0, 0).locator(".skull")).isVisible();
        map.click(0, 0);
        assertThat(map.marks("selected")).hasCount(0);
        map.player().looksAt("cellwar-blocked");
        map.player().button("End turn").click();
        assertThat(map.unit(0, 0)).hasCount(0);
    }

    @Test
    void cellsHaveTheThreeColoursOfFog() {
        Visitor player = firstOfTwo(visitor(), "1:infantry@1,1").player();

        assertThat(player.find(".map .ground")).hasCSS("background-color", "rgb(42, 42, 42)");
        assertThat(player.find(".map .visible")).hasCSS("fill", "rgb(224, 224, 224)");
        player.press("Tab", "ArrowRight", "Enter", "Enter");
        assertThat(player.find(".map .known")).isVisible();
        assertThat(player.find(".map .known")).hasCSS("fill", "rgb(153, 153, 153)");
    }

    @Test
    void aFingerSelectsAimsAndConfirmsOnAPhone() {
        CellWarMap map = firstOfTwo(visitor(phone()), "1:infantry@1,1 1:infantry@2,1 2:infantry@3,2");

        map.tap(1, 1);
        map.tap(6, 6);
        assertThat(map.marks("selected")).hasCount(0);
        map.tap(1, 1);
        map.tap(2, 1);
        map.hasSelected(2, 1);
        map.tap(2, 1);
        map.aimsAt(2, 1);
        map.tap(3, 2);
        assertThat(map.mark("destroyed", 3, 2)).isVisible();
        map.player().looksAt("cellwar-preview");
        map.tap(3, 2);

        assertThat(map.player().find(".banner h2")).hasText("Ann wins");
        map.player().looksAt("cellwar-over");
        map.player().link("Watch Replay").tap();
        map.player().button("Step forward").tap();
        map.hasSelected(3, 2);
        map.player().looksAt("cellwar-replay");
    }

    @Test
    void theOthersAreToldOfAPlayerWhoLeavesInMidTurn() {
        String id = server.create("{'rules': 'cellwar', 'options': {'player_count': 3}}");
        Visitor ann = visitor().join("/#/join/" + id, "Ann");
        Visitor bob = visitor().join("/#/join/" + id, "Bob");
        server.join(id);
        CellWarMap map = new CellWarMap(ann, 10);
        map.awaitTurn();
        map.order(1, 1, 2, 2);
        assertThat(map.unit(2, 2)).isVisible();

        ann.button("Resign").click();
        ann.looksAt("leaving");
        ann.button("Yes, resign").click();

        bob.seesNotice("Ann resigned");
        bob.seesNotice("The turn of Ann was rolled back");
        bob.seesNotice("Your turn");
    }

    private static CellWarMap firstOfTwo(Visitor visitor, String units) {
        return CellWarMap.open(server, visitor, 8, units);
    }
}
