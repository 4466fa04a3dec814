package dev.cellwar.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;

class LargeMapInBrowserTest extends InBrowser {
    @Test
    void aMoveOn64By64TouchesOneUnitAndTheMapFollowsTheSelection() {
        Visitor player = visitor();
        CellWarMap map = CellWarMap.withAnArmy(server, player, 64);
        player.page.evaluate("""
                () => {
                  window.touched = new Set();
                  new MutationObserver((changes) => changes.forEach((change) => touched.add(change.target)))
                    .observe(document.querySelector(".units"), { attributes: true, childList: true, subtree: true });
                }""");

        player.press("Shift+Tab");
        assertThat(map.mark("selected", 61, 61)).isInViewport();
        player.looksAt("cellwar-large");
        map.rightClick(60, 60);
        map.rightClick(60, 60);

        assertThat(map.unit(60, 60)).isVisible();
        Assertions.assertEquals(1, player.page.evaluate("touched.size"));
        assertThat(player.find(".ground > *")).hasCount(3);
        player.button("Show the whole map").click();
        assertThat(map.unit(1, 1)).isInViewport();
        assertThat(map.unit(60, 60)).isInViewport();
    }
}
