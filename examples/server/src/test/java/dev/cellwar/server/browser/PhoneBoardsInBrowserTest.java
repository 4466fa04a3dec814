package dev.cellwar.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.assertions.LocatorAssertions.IsInViewportOptions;
import java.util.List;
import org.junit.jupiter.api.Test;

/** On the smallest phones, either way up, a game is played without scrolling. */
class PhoneBoardsInBrowserTest extends InBrowser {
    private static final int[][] SCREENS = {{320, 640}, {360, 640}, {640, 360}};

    @Test
    void cellWar() {
        fits(seated("cellwar", ""), "cellwar", ".map .ground", ".stage-controls .primary");
    }

    @Test
    void durakWithALargeHand() {
        Visitor player = seated("durak", """
                'position': {'attacker': 2, 'trump': '6H', 'deck': ['7D', '6H'], 'second': ['6C', '7C', '14H'],
                 'first': ['8C', '9C', '10C', '11C', '12C', '13C', '14C', '6S', '7S', '8S', '9S', '10S', '11S', '12S',
                           '13S', '14S', '8D', '9D']}""");

        fits(player, "durak", ".durak", ".prompt .button");
    }

    @Test
    void dice() {
        Visitor player = seated("cubes", "'dice': [1, 1, 1, 2, 3]");
        player.button("Совет").tap();
        assertThat(player.find("[data-key=roll]")).isVisible();

        fits(player, "cubes", ".cubes", "[data-key=roll]", "[data-key=bank]");
    }

    @Test
    void aPlugin() {
        fits(seated("pig", ""), "pig", ".plain-board", ".fields dl > div >> nth=-1", ".text-moves");
    }

    private Visitor seated(String rules, String options) {
        String id = server.create("{'rules': '%s', 'options': {%s}}".formatted(rules, options));
        Visitor player = visitor(phone().setLocale("ru")).impatient().open("/#/join/" + id);
        player.button("Войти").tap();
        assertThat(player.find(".invite")).isVisible();
        var other = server.join(id);
        if (rules.equals("durak")) {
            other.play("{'type': 'put', 'card': '6C'}").ok();
        }
        return player;
    }

    private static void fits(Visitor player, String game, String... parts) {
        IsInViewportOptions whole = new IsInViewportOptions().setRatio(0.99);
        for (int[] screen : SCREENS) {
            player.page.setViewportSize(screen[0], screen[1]);
            assertThat(player.find(".status > .row > .countdown")).isInViewport(whole);
            List.of(parts).forEach(part -> assertThat(player.find(part)).isInViewport(whole));
            player.looksAt(game + "-phone");
        }
    }
}
