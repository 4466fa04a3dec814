package dev.cellwar.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.cellwar.server.browser.DeviceGames.hand;
import static dev.cellwar.server.browser.DeviceGames.seat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import dev.cellwar.core.BadInputException;
import dev.cellwar.core.Match;
import dev.cellwar.core.Registry;
import dev.cellwar.core.replay.Replay;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Games, replays and battles on the engine, while the server is up. */
class DeviceInBrowserTest extends InBrowser {
    @TempDir
    Path folder;

    @Test
    void aCoverHidesEveryCardBetweenTwoPeopleAndAfterAReload() {
        Visitor table = visitor(phone()).impatient().open("/#/durak/device");
        table.looksAt("device-form");
        seat(table, "Ann", "Bob");
        String first = lift(table);
        List<String> dealt = hand(table);
        playable(table).first().tap();

        isCovered(table);
        table.looksAt("device-cover");
        Assertions.assertThat(lift(table)).isNotEqualTo(first);
        Assertions.assertThat(hand(table)).hasSize(6).doesNotContainAnyElementsOf(dealt);
        assertThat(table.button("Take back a move")).isDisabled();
        table.looksAt("device-durak");

        table.page.reload();
        isCovered(table);
        table.button("Take back a move").tap();
        assertThat(table.find(".hand-over h1")).hasText(first + " is next");
        lift(table);
        Assertions.assertThat(hand(table)).isEqualTo(dealt);
    }

    @Test
    void twoPeoplePlaceTheirFleetsUnseenAndTheServerHearsOfNeither() {
        Visitor table = visitor().impatient();
        List<String> sent = uploads(table);
        table.open("/#/seabattle/device").field("Width").fill("5");
        table.field("Height").fill("5");
        table.find(".device-form input[type=text]").first().fill("1");
        seat(table, "Ann", "Bob");
        for (String name : List.of("Ann", "Bob")) {
            isCovered(table);
            Assertions.assertThat(lift(table)).isEqualTo(name);
            table.button("Auto-place").click();
            table.button("To battle").click();
        }

        DeviceGames.playToTheEnd(table);
        table.looksAt("device-over");
        table.button("Play again").click();
        Assertions.assertThat(lift(table)).isEqualTo("Bob");
        Assertions.assertThat(sent).isEmpty();
    }

    @Test
    void diceNeedNoCoverAndAGameEndsWhenOnlyBotsAreLeft() {
        Visitor table = visitor().impatient().open("/#/cubes/device");
        table.field("Players").fill("4");
        seat(table, "Ann", "Bob", "Easy", "Hard");

        table.resign();
        assertThat(table.find(".sidelined")).isHidden();
        assertThat(table.button("Hint")).isVisible();
        assertThat(table.find(".players .left")).hasCount(1);
        table.resign();
        assertThat(table.find(".banner")).containsText("Only bots were left");

        table.link("CellWar").click();
        assertThat(table.find(".device-list a")).containsText("Stopped unfinished");
        table.looksAt("device-home");
        table.button("Delete this game of Dice Thousand").click();
        table.button("Delete").click();
        assertThat(table.find(".device-list")).isHidden();
        table.page.goBack();
        assertThat(table.find(".problem")).containsText("no such game on this device");
    }

    @Test
    void aMoveIsTakenBackWhileTheBotThinksAndASecondTabFollows() {
        Visitor player = visitor().impatient().open("/#/durak/device");
        seat(player, "Ann", "Medium");
        assertThat(playable(player).or(player.button("Take")).first()).isVisible();
        List<String> dealt = hand(player);
        Visitor other = player.newTab().open(player.page.url());
        Assertions.assertThat(hand(other)).isEqualTo(dealt);

        // No search ever reaches its worker, so the bot thinks until it is stopped.
        for (Visitor tab : List.of(player, other)) {
            tab.page.evaluate("""
                    () => {
                      const { postMessage } = Worker.prototype;
                      Worker.prototype.postMessage = function (data) {
                        if (!data.messages.at(-1).text.includes('"choose"')) postMessage.call(this, data);
                      };
                    }""");
        }
        player.find(".durak button:enabled").first().click();
        assertThat(other.find(".headline")).hasText("Regular is moving");
        player.button("Take back a move").click();

        for (Visitor tab : List.of(player, other)) {
            assertThat(tab.find(".headline")).hasText("Your turn");
            assertThat(tab.button("Take back a move")).isDisabled();
            Assertions.assertThat(hand(tab)).isEqualTo(dealt);
        }
    }

    @Test
    void aTabThatMissedAMoveCannotOverwriteItAndFullStorageIsReported() throws IOException {
        Visitor player = withStoredGame();
        Visitor deaf = player.newTab();
        deaf.page.addInitScript("BroadcastChannel.prototype.addEventListener = () => {}");
        deaf.open(player.page.url());
        hand(deaf);
        player.resign();
        assertThat(player.find(".banner")).isVisible();

        deaf.find(".durak button:enabled").first().click();
        deaf.seesNotice("The game has moved on in another tab.");
        assertThat(deaf.find(".banner")).containsText("Ann resigned");

        player.page.evaluate("""
                () => { IDBObjectStore.prototype.put = function () { this.transaction.abort(); }; }""");
        player.button("Play again").click();
        assertThat(player.find(".stage .caution[role=alert]:visible")).containsText("This game cannot be saved");
        player.link("CellWar").click();
        assertThat(player.find(".device-list a")).hasCount(2);
    }

    @Test
    void aGameThatWasStoredByTheFirstVersionStillOpens() throws IOException {
        Visitor player = withStoredGame();

        Assertions.assertThat(hand(player)).containsExactly("6D", "7S", "8S", "9H", "11H", "11S", "12D", "14H", "14S");
        assertThat(player.find(".players li").last()).containsText("Master");
        assertThat(player.button("Take back a move")).isEnabled();
    }

    @Test
    void filesAndScenariosStayOnTheDeviceAndABadOneGetsTheJvmsMessage() throws IOException {
        Visitor viewer = visitor();
        List<String> sent = uploads(viewer);
        Path good = replayOf("durak");
        byte[] whole = Files.readAllBytes(good);
        Path cut = Files.write(folder.resolve("cut.cwreplay"), Arrays.copyOf(whole, whole.length / 2));
        String message = Assertions.catchThrowableOfType(
                        BadInputException.class, () -> Replay.read(Files.readAllBytes(cut), Registry.ruleSets()))
                .getMessage();

        viewer.open("/#/replays").upload(viewer.button("Load Replay"), good);
        assertThat(viewer.find(".theirs [data-card]")).hasCount(6);
        viewer.upload(viewer.button("Load Replay"), cut);
        assertThat(viewer.find(".problem")).hasText("cut.cwreplay: " + message);
        viewer.open("/#/tactics/example");
        assertThat(viewer.link("Save the replay")).isVisible();

        Assertions.assertThat(sent).isEmpty();
    }

    @Test
    void aFinishedMatchIsDownloadedOnceAndNoFrameIsAskedFor() {
        Visitor player = visitor().open("/");
        player.onCard("durak", "Easy").click();
        player.resign();
        List<String> asked = new ArrayList<>();
        player.page.onRequest(request -> asked.add(request.url()));

        player.link("Watch Replay").click();
        player.button("To the end").click();

        assertThat(player.find(".ending")).hasText("Player resigned.");
        Assertions.assertThat(asked)
                .noneMatch(url -> url.contains("/frames?"))
                .filteredOn(url -> url.endsWith("/replay"))
                .hasSize(1);
    }

    @Test
    void whatTheEngineLacksGoesThroughTheServer() throws IOException {
        Visitor withoutPig = visitor();
        Visitor withoutGc = visitor();
        withoutGc.page.addInitScript("WebAssembly.validate = () => false");
        Visitor withoutEngine = visitor();
        withoutEngine.expectError("status of 404");
        withoutEngine.page.route("**/engine/*", route -> route.fulfill(new Route.FulfillOptions().setStatus(404)));

        for (Visitor viewer : List.of(withoutPig, withoutGc, withoutEngine)) {
            List<String> sent = uploads(viewer);
            Path file = replayOf(viewer == withoutPig ? "pig" : "durak");
            viewer.open("/#/replays").upload(viewer.button("Load Replay"), file);
            assertThat(viewer.find(".status")).hasAttribute("data-frame", "0");
            Assertions.assertThat(sent).singleElement().asString().contains("/api/replays/frames");
        }
        assertThat(withoutPig.open("/#/pig/device").find(".problem")).hasText("This game can only be played online.");
        assertThat(withoutGc.open("/#/durak/device").find(".problem")).containsText("This browser is too old");
    }

    private Visitor withStoredGame() throws IOException {
        Visitor player = visitor().impatient().open("/");
        try (InputStream stored = getClass().getResourceAsStream("/stored-on-device/durak.json")) {
            player.page.evaluate("""
                    (text) => new Promise((done) => {
                      const game = JSON.parse(text);
                      const file = Uint8Array.from(atob(game.file), (each) => each.charCodeAt(0));
                      const opening = indexedDB.open("cellwar", 1);
                      opening.onupgradeneeded = () => opening.result.createObjectStore("games", { keyPath: "id" });
                      opening.onsuccess = () => {
                        const transaction = opening.result.transaction("games", "readwrite");
                        transaction.objectStore("games").put({ ...game, file });
                        transaction.oncomplete = () => done();
                      };
                    })""", new String(stored.readAllBytes(), StandardCharsets.UTF_8));
        }
        player.page.reload();
        player.find(".device-list a").click();
        assertThat(player.find(".headline")).hasText("Your turn");
        return player;
    }

    private Path replayOf(String rules) throws IOException {
        Path file = folder.resolve(rules + ".cwreplay");
        Replay.of(Match.start(Registry.ruleSets().get(rules), 1)).save(file);
        return file;
    }

    /** Returns a list that gains the address of every request with a body. */
    private static List<String> uploads(Visitor visitor) {
        List<String> sent = new ArrayList<>();
        visitor.page.onRequest(request -> {
            if (!request.method().equals("GET")) {
                sent.add(request.url());
            }
        });
        return sent;
    }

    private static void isCovered(Visitor table) {
        assertThat(table.find(".hand-over")).isVisible();
        assertThat(table.find(".stage, .journal, .ship, .sea-cell, .mine")).hasCount(0);
    }

    /** Returns the name of whoever was asked for. */
    private static String lift(Visitor table) {
        Locator lift = table.find(".hand-over .primary");
        String name = lift.textContent().replace("I am ", "");
        lift.press("Enter");
        assertThat(table.find(".stage")).isVisible();
        return name;
    }

    private static Locator playable(Visitor player) {
        return player.find(".mine .slot:enabled");
    }
}
