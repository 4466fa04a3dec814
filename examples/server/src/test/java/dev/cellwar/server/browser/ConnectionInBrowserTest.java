package dev.cellwar.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.WebSocketRoute;
import dev.cellwar.server.fixtures.Player;
import dev.cellwar.server.fixtures.Programs;
import dev.cellwar.server.fixtures.TestServer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConnectionInBrowserTest extends InBrowser {
    @Test
    void aReloadAndARestartOfTheServerReturnToTheMatch(@TempDir Path data) {
        int port = Programs.freePort();
        try (TestServer own = TestServer.start(data, settings -> settings.withPort(port))) {
            Visitor player = visitor(desktop(), own.uri()).open("/");
            player.expectError("net::ERR_");
            player.expectError("status of 503");
            player.onCard("cellwar", "Easy").click();
            CellWarMap map = new CellWarMap(player, 10);
            map.awaitTurn();
            map.order(1, 1, 2, 2);
            assertThat(map.unit(2, 2)).isVisible();

            player.page.reload();
            assertThat(map.unit(2, 2)).hasCSS("opacity", "0.35");

            own.close();
            assertThat(player.find(".offline")).isVisible();
            player.looksAt("offline");
            own.restart();
            assertThat(player.find(".offline")).isHidden();
            player.button("End turn").click();
            assertThat(player.find(".aside")).hasText("Round 2");
            player.open("about:blank");
        }
    }

    @Test
    void aMoveWhoseReplyIsLostCountsOnce() {
        String id = server.create("{'rules': 'cellwar'}");
        Visitor player = visitor().join("/#/join/" + id, "Ann");
        Player opponent = server.join(id);
        CellWarMap map = new CellWarMap(player, 10);
        map.awaitTurn();
        player.expectError("net::ERR_FAILED");
        player.page.route("**/moves", this::loseReply, new Page.RouteOptions().setTimes(1));

        player.page.waitForResponse(
                response -> response.url().endsWith("/moves") && response.ok(), () -> map.order(1, 1, 2, 2));
        player.button("End turn").click();

        assertThat(player.find(".headline")).hasText("Anonymous is moving");
        assertThat(player.find(".notice.error")).hasCount(0);
        Assertions.assertEquals("[2]", opponent.state().get("acting").toString());
    }

    @Test
    void aSocketThatHasGoneQuietIsReplaced() {
        Visitor player = visitor();
        List<WebSocketRoute> sockets = new ArrayList<>();
        player.page.routeWebSocket("**/ws/**", socket -> sockets.add(socket.connectToServer()));
        player.open("/").onCard("cellwar", "Easy").click();
        CellWarMap map = new CellWarMap(player, 10);
        map.awaitTurn();

        sockets.get(0).onMessage(lost -> {});
        map.order(1, 1, 2, 2);

        assertThat(map.unit(2, 2)).isVisible();
        Assertions.assertEquals(2, sockets.size());
    }

    @Test
    void theTimeForAMoveIsCountedDownAndItsLastMinuteStandsOut() {
        Visitor player = visitor();
        player.page.clock().install();
        CellWarMap.open(server, player, 10, "");
        assertThat(player.find(".countdown:not(.away *, .hurry)")).hasText(Pattern.compile("^(10|9):\\d\\d$"));

        player.page.clock().fastForward("09:10");

        assertThat(player.find(".countdown.hurry")).hasText(Pattern.compile("^0:\\d\\d$"));
    }

    private void loseReply(Route route) {
        route.fetch();
        route.abort();
    }
}
