package dev.cellwar.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class DurakInBrowserTest extends InBrowser {
    @Test
    void aDealAgainstABotIsPlayedToTheEndByKeyboard() {
        Visitor player = visitor().impatient().open("/");
        player.onCard("durak", "Medium").click();
        assertThat(player.find(".mine .card")).hasCount(6);
        assertThat(player.find(".stock")).hasText(Pattern.compile("Deck: 24"));

        player.playToTheEnd(
                ".durak button:enabled",
                () -> player.find(".durak button:enabled").first().press("Enter"));

        assertThat(player.find(".banner h2")).hasText(Pattern.compile("^(Player wins|Regular wins|A draw)$"));
        player.link("Watch Replay").click();
        assertThat(player.find(".theirs [data-card]")).hasCount(6);
        player.field("Go to step").fill("2");
        player.press("Enter");
        assertThat(player.find(".pair")).hasCount(1);
        player.looksAt("durak-replay");
    }

    @Test
    void onlyPlayableCardsStandOutAndCanBeTapped() {
        String id = server.create("""
                {'rules': 'durak', 'options': {'position': {'attacker': 1, 'trump': '6H', 'deck': ['7D', '9D', '6H'],
                 'first': ['8C', '8S', '11D', '12C', '14S', '10H'], 'second': ['6C', '11C', '13D', '7S', '9S', '12H']}}}""");
        Visitor ann = visitor().join("/#/join/" + id, "Ann");
        Visitor bob = visitor(phone()).join("/#/join/" + id, "Bob");

        assertThat(playable(ann)).hasCount(6);
        ann.button("8♣").click();
        assertThat(playable(bob)).hasText(new String[] {"J", "Q"});
        bob.button("J♣").tap();
        assertThat(playable(ann)).hasText(new String[] {"8", "J"});
        ann.looksAt("durak");
        ann.button("8♠").click();
        assertThat(bob.find(".pair")).hasCount(2);
        bob.looksAt("durak");
        bob.button("Take").tap();
        ann.button("Done").click();

        assertThat(bob.find(".mine .card")).hasCount(8);
        assertThat(ann.find(".theirs [data-card]")).hasCount(3);
        assertThat(ann.find(".journal")).containsText("Bob picks up 3 cards");
    }

    private static Locator playable(Visitor player) {
        return player.find(".mine .slot:enabled");
    }
}
