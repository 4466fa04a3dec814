package dev.cellwar.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.cellwar.core.json.Json;
import dev.cellwar.server.fixtures.Nginx;
import dev.cellwar.server.fixtures.Postgres;
import dev.cellwar.server.fixtures.Programs;
import dev.cellwar.server.fixtures.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A whole game with a closed tab in it, in the other browser and on the other deployment. */
class ClosedTabInBrowserTest extends InBrowser {
    @Test
    void inFirefox() {
        Path module = Programs.ROOT.resolve("examples/server");
        Programs.require(Files.isDirectory(module.resolve("node_modules/puppeteer-core")), "puppeteer-core");

        JsonNode seen = Json.parse(Programs.run(
                module,
                List.of(
                        Programs.find("node"),
                        "src/test/js/firefox-game.js",
                        Programs.find("firefox-esr"),
                        server.uri().toString(),
                        String.valueOf(Chromium.PATIENCE_MILLIS))));

        Assertions.assertThat(seen.get("errors")).isEmpty();
        Assertions.assertThat(seen.get("listed").asText()).isEqualTo("Your turn");
        Assertions.assertThat(seen.get("after")).hasSizeGreaterThan(2).isEqualTo(seen.get("before"));
        Assertions.assertThat(seen.get("ending").asText()).isIn("Player wins", "Rookie wins", "A draw");
    }

    @Test
    void behindNginxOnPostgres(@TempDir Path data, @TempDir Path folder) throws IOException {
        String database = Postgres.newDatabase();
        try (TestServer own = TestServer.start(data, settings -> settings.withDatabase(database));
                Nginx nginx = new Nginx(folder, own.uri())) {
            Visitor ann = visitor(desktop(), nginx.uri()).open("/#/cellwar");
            ann.field("Your name").fill("Ann");
            ann.field("Width").fill("4");
            ann.field("Height").fill("4");
            ann.field("Allow spectators").check();
            String link = ann.createMatch();
            Visitor spectator = visitor().open(ann.field("Link for spectators").inputValue());
            Visitor bob = visitor().join(link, "Bob");
            assertThat(ann.find(".headline")).hasText("Your turn");

            ann = ann.closeTab();
            assertThat(bob.find(".headline")).hasText("Ann is away");
            bob.field("Message").fill("Still there?");
            bob.press("Enter");
            assertThat(ann.open(link).find(".chat-lines")).containsText("Still there?");
            CellWarMap map = new CellWarMap(ann, 4);
            map.awaitTurn();
            map.order(1, 1, 2, 2);

            for (Visitor each : List.of(ann, bob, spectator)) {
                assertThat(each.find(".banner h2")).hasText("Ann wins");
            }
            ann.link("Watch Replay").click();
            ann.page.reload();
            ann.button("To the end").click();
            assertThat(ann.find(".headline")).hasText("Ann wins");

            ann.expectError("status of 404");
            assertThat(ann.open("/no/such/page").find(".problem")).hasText("There is no such page or game.");
            List.of(bob, spectator).forEach(each -> each.open("about:blank"));
        }
    }
}
