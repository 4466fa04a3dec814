package dev.cellwar.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import java.util.List;
import java.util.regex.Pattern;

/** What a player does with the games on a device. */
final class DeviceGames {
    /** Uses any control of the four boards that leads on, as soon as it is there. */
    private static final String PLAY_ON = """
            async (patience) => {
              const find = (selector) => document.querySelector(selector);
              const any = (list) => list[Math.floor(Math.random() * list.length)];
              const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
              for (const end = Date.now() + patience; !find(".banner") && Date.now() < end; ) {
                const control = find(`.hand-over .primary, .durak button:enabled, .turn-buttons .primary:enabled,
                    .placing-start .primary:enabled, .actions [data-key=bank]:enabled, .actions [data-key=roll]`)
                  ?? any(document.querySelectorAll(".armed [data-mark=unknown], button.die:enabled"));
                control?.click();
                if (!control && find(".turn-buttons button:enabled")) {
                  ["Tab", any(["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", " "])].forEach(press);
                  if (find(".marks .target")) press("Enter");
                }
                await new Promise((done) => setTimeout(done, 5));
              }
            }""";

    private DeviceGames() {}

    /** Fills the seats of a game's form with levels and people's names, and starts. */
    static void seat(Visitor player, String... seats) {
        for (int seat = 1; seat <= seats.length; seat++) {
            String occupant = seats[seat - 1];
            boolean isBot = List.of("Easy", "Medium", "Hard").contains(occupant);
            player.role(AriaRole.GROUP, "Player " + seat)
                    .getByLabel(isBot ? occupant : "Person")
                    .check();
            if (!isBot) {
                player.field("Name of player " + seat).fill(occupant);
            }
        }
        player.button("Start the game").click();
        assertThat(player.find(".stage, .hand-over")).isVisible();
    }

    static void playToTheEnd(Visitor player) {
        player.page.evaluate(PLAY_ON, Chromium.PATIENCE_MILLIS);
        assertThat(player.find(".banner h2")).containsText(Pattern.compile(" wins$|^A draw$"));
    }

    /** Returns the names of the cards in the hand on the screen. */
    static List<String> hand(Visitor player) {
        Locator cards = player.find(".mine [data-card]");
        assertThat(cards.first()).isVisible();
        return cards.all().stream().map(card -> card.getAttribute("data-card")).toList();
    }

    static void awaitOfflineCopy(Visitor player) {
        assertThat(player.find(".ready-offline")).containsText("work with no network");
    }
}
