package dev.cellwar.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.cellwar.server.browser.DeviceGames.awaitOfflineCopy;
import static dev.cellwar.server.browser.DeviceGames.playToTheEnd;
import static dev.cellwar.server.browser.DeviceGames.seat;

import com.microsoft.playwright.options.ServiceWorkerPolicy;
import com.sun.net.httpserver.HttpServer;
import dev.cellwar.core.replay.Replay;
import dev.cellwar.server.fixtures.Nginx;
import dev.cellwar.server.fixtures.Programs;
import dev.cellwar.server.fixtures.TestServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The client as an installed app: from the server, behind nginx, and as a static site. */
class OfflineInBrowserTest extends InBrowser {
    private static final Path CLIENT = Programs.ROOT.resolve("examples/server/src/main/resources/web");

    @TempDir
    Path folder;

    @Test
    void afterOneVisitEveryGameIsPlayedToItsEndWithTheServerStopped() throws IOException {
        Visitor player;
        try (TestServer own = TestServer.start(folder)) {
            player = installing(own.uri());
            awaitOfflineCopy(player.open("/"));
        }
        player.page.reload();

        player.onCard("durak", "Medium").click();
        player.seesNotice("The server cannot be reached, so this game is on your device.");
        playToTheEnd(player);

        player.open("/#/").onCard("seabattle", "Medium").click();
        player.button("Auto-place").click();
        player.button("To battle").click();
        assertThat(player.find(".journal")).containsText("shoots first");
        playToTheEnd(player);

        player.open("/#/").onCard("cubes", "Play on this device").click();
        seat(player, "Ann", "Medium");
        player.button("Hint").click();
        assertThat(player.find(".die.held").first()).isVisible();
        playToTheEnd(player);

        player.open("/#/cellwar").link("Play on this device").click();
        player.field("Width").fill("4");
        player.field("Height").fill("4");
        seat(player, "Ann", "Medium");
        player.press("Tab", "ArrowDown");
        assertThat(player.find(".marks .target[data-previewed]")).isVisible();
        playToTheEnd(player);

        player.link("Replays").click();
        assertThat(player.find(".device-list a")).hasCount(4);
        for (int row = 0; row < 4; row++) {
            player.open("/#/replays").find(".device-list a").nth(row).click();
            Path file = player.page
                    .waitForDownload(player.link("Save the replay")::click)
                    .path();
            Assertions.assertThat(Replay.load(file).outcome()).isPresent();
        }
        player.open("/#/").onCard("tactics", "Watch a battle").click();
        player.page.reload();
        assertThat(player.link("Save the replay")).isVisible();
    }

    @Test
    void behindNginxTheCopyHasEveryFileOfTheClientAndNothingOfTheApi() throws IOException {
        Visitor player;
        try (Nginx nginx = new Nginx(folder, server.uri())) {
            player = installing(nginx.uri());
            awaitOfflineCopy(player.open("/"));
            Assertions.assertThat(player.page
                            .context()
                            .newCDPSession(player.page)
                            .send("Page.getAppManifest")
                            .getAsJsonArray("errors"))
                    .isEmpty();
        }

        try (Stream<Path> files = Files.walk(CLIENT)) {
            Stream<String> own = files.filter(Files::isRegularFile).map(file -> "/" + CLIENT.relativize(file));
            Stream<String> engine = Stream.of("cellwar.js", "cellwar.wasm", "channel.js", "worker.js")
                    .map(name -> "/engine/" + name);
            Assertions.assertThat(kept(player))
                    .containsExactlyInAnyOrderElementsOf(
                            Stream.concat(own, engine).toList());
        }
        assertThat(player.open("/replay/any").find(".problem")).hasText("The server cannot be reached.");
    }

    @Test
    void aStaticSiteInASubFolderIsReplacedAsAWholeAndKeepsItsGames() throws IOException {
        Path site = folder.resolve("games/cellwar");
        StaticSite.write(site, Optional.empty());
        HttpServer host = hostFiles(folder);
        URI origin = URI.create("http://127.0.0.1:" + host.getAddress().getPort());
        Visitor player = installing(origin);
        List<String> hand;
        try {
            awaitOfflineCopy(player.open("/games/cellwar/index.html"));
            assertThat(player.button("Invite a friend")).hasCount(0);
            player.looksAt("static-home");
            player.onCard("durak", "Easy").click();
            assertThat(player.page).hasURL(Pattern.compile("/games/cellwar/#/device/\\w+$"));
            hand = DeviceGames.hand(player);
            player.open("/games/cellwar/#/join/any");
            assertThat(player.find(".problem")).hasText("This needs a game server, and this site has none.");

            Object first = player.page.evaluate("caches.keys()");
            Path words = site.resolve("shell/messages.js");
            Files.writeString(
                    words,
                    Files.readString(words).replace("\"Pick a game\"", "NEW") + "import { NEW } from \"./new.js\";");
            Files.writeString(site.resolve("shell/new.js"), "export const NEW = \"Choose a game\";");
            player.page.reload();
            player.page.waitForCondition(() -> player.page.evaluate("caches.keys()") instanceof List<?> now
                    && now.size() == 1
                    && !now.equals(first));
        } finally {
            host.stop(0);
        }

        Visitor later = player.closeTab().open("/games/cellwar/");
        assertThat(later.find("h1")).hasText("Choose a game");
        later.find(".device-list a").click();
        Assertions.assertThat(DeviceGames.hand(later)).isEqualTo(hand);
    }

    private Visitor installing(URI site) {
        Visitor player = visitor(desktop().setServiceWorkers(ServiceWorkerPolicy.ALLOW), site);
        player.expectError("net::ERR_CONNECTION_REFUSED");
        return player.impatient();
    }

    @SuppressWarnings("unchecked")
    private static List<String> kept(Visitor player) {
        return (List<String>) player.page.evaluate("""
                async () => {
                  const copies = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
                  return copies.flat().map(({ url }) => new URL(url).pathname);
                }""");
    }

    /** Like many hosts, it redirects from index.html, lets files be cached, and knows no type for WebAssembly. */
    private static HttpServer hostFiles(Path root) throws IOException {
        Map<String, String> types =
                Map.of("html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");
        HttpServer host = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        host.createContext("/", exchange -> {
            String path = exchange.getRequestURI().getPath();
            String name = path.endsWith("/") ? path + "index.html" : path;
            Path file = root.resolve(name.substring(1));
            exchange.getResponseHeaders().add("Connection", "close");
            if (path.endsWith("/index.html")) {
                exchange.getResponseHeaders().add("Location", "./");
                exchange.sendResponseHeaders(308, -1);
            } else if (Files.isRegularFile(file)) {
                String type = types.getOrDefault(name.replaceAll(".*\\.", ""), "application/octet-stream");
                exchange.getResponseHeaders().add("Content-Type", type);
                exchange.getResponseHeaders().add("Cache-Control", "max-age=600");
                exchange.sendResponseHeaders(200, Files.size(file));
                Files.copy(file, exchange.getResponseBody());
            } else {
                exchange.sendResponseHeaders(404, -1);
            }
            exchange.close();
        });
        host.start();
        return host;
    }
}
