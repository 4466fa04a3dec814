package dev.cellwar.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.assertions.LocatorAssertions.IsInViewportOptions;
import dev.cellwar.server.fixtures.Player;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PhoneStageInBrowserTest extends InBrowser {
    @ParameterizedTest
    @CsvSource({"320, 640", "360, 640", "640, 360"})
    void theBoardTheClockAndTheButtonAreInViewAndNoBannerMovesThem(int width, int height) {
        String id = server.create("{'rules': 'cellwar'}");
        Visitor ann = visitor(phone().setViewportSize(width, height)).join("/#/join/" + id, "Ann");
        ann.expectError("net::ERR_");
        Player bob = server.join(id);
        for (String part : new String[] {".map", ".status > .row > .countdown", ".stage-controls .primary"}) {
            assertThat(ann.find(part)).isInViewport(new IsInViewportOptions().setRatio(0.99));
        }
        ann.looksAt("stage");
        double top = ann.find(".map").boundingBox().y;

        ann.page.context().setOffline(true);
        assertThat(ann.find(".offline")).isVisible();
        Assertions.assertEquals(top, ann.find(".map").boundingBox().y);
        ann.page.context().setOffline(false);
        bob.post("leave", "{}");

        assertThat(ann.link("Watch Replay")).isInViewport();
        ann.looksAt("stage-over");
        Assertions.assertEquals(top, ann.find(".map").boundingBox().y);
    }
}
