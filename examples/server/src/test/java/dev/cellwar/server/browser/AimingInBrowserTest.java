package dev.cellwar.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Route;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;

class AimingInBrowserTest extends InBrowser {
    private static final String BY_A_FORT = "1:infantry@3,3 1:infantry@0,0 2:fortification2@4,3";

    @Test
    void aPreviewThatFailsIsMarkedUnknownAndFetchedAgain() {
        Visitor player = visitor();
        CellWarMap map = CellWarMap.open(server, player, 8, BY_A_FORT);
        AtomicBoolean isDown = new AtomicBoolean(true);
        player.expectError("ERR_FAILED");
        player.page.route("**/previews?*", route -> failWhile(isDown, route));

        map.click(3, 3);
        map.click(4, 3);
        assertThat(player.find(".map-bar p")).containsText("Outcome unknown");
        assertThat(map.mark("unknown", 4, 3)).isVisible();
        player.looksAt("cellwar-unknown");
        isDown.set(false);

        assertThat(map.mark("destroyed", 3, 3)).isVisible();
        assertThat(map.marks("unknown")).hasCount(0);
        assertThat(player.find(".map-bar p")).containsText("Click 4,3 again");
    }

    @Test
    void aPreviewThatNeverComesDoesNotLookSafe() {
        CellWarMap map = CellWarMap.open(server, visitor(), 8, BY_A_FORT);
        map.player().page.route("**/previews?*", route -> {});

        map.click(3, 3);
        map.click(4, 3);

        assertThat(map.mark("unknown", 4, 3)).isVisible();
    }

    @Test
    void leftClicksAimAndConfirmAndTheRulersMatchTheJournal() {
        Visitor player = visitor();
        CellWarMap map = CellWarMap.open(server, player, 8, BY_A_FORT);
        var column = player.find(".ruler.columns").getByText("4").boundingBox();
        var row = player.find(".ruler.rows").getByText("3").boundingBox();

        map.click(3, 3);
        map.click(2, 2);
        map.aimsAt(2, 2);
        player.page.mouse().click(column.x + column.width / 2, row.y + row.height / 2);
        map.aimsAt(4, 3);
        map.click(4, 3);

        assertThat(player.find(".journal")).containsText("Ann lost a unit at 3,3");
    }

    @Test
    void theRulersStayInViewOnAMapThatScrolls() {
        Visitor player = visitor(phone());
        CellWarMap.open(server, player, 40, "1:infantry@30,30");

        assertThat(player.find(".ruler.columns").getByText("30")).isInViewport();
        assertThat(player.find(".ruler.rows").getByText("30")).isInViewport();
        Assertions.assertEquals(
                player.find(".map-window").boundingBox().y,
                player.find(".ruler.columns").boundingBox().y,
                1);
    }

    private static void failWhile(AtomicBoolean isDown, Route route) {
        if (isDown.get()) {
            route.abort();
        } else {
            route.resume();
        }
    }
}
