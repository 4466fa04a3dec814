package dev.cellwar.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ColorScheme;
import java.util.List;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;

class ShellInBrowserTest extends InBrowser {
    @Test
    void theHomePageStartsAMatchAgainstABotAndLeadsBackToIt() {
        Visitor player = visitor().open("/");
        assertThat(player.find("[data-game=pig]")).isVisible();
        player.looksAt("home");

        player.onCard("cellwar", "Hard").click();
        assertThat(player.find(".players li").last()).containsText("Master");
        assertThat(player.find(".rules")).containsText("Destroy every enemy unit");
        player.link("CellWar").click();
        player.find(".matches a").click();

        assertThat(player.find(".headline")).hasText("Your turn");
    }

    @Test
    void everyPageFitsAPhoneInRussian() {
        Visitor player = visitor(phone().setLocale("ru-RU")).open("/");
        assertThat(player.find("h1")).hasText("Выберите игру");
        player.looksAt("home");

        for (String page : List.of("cellwar", "durak", "cubes", "tactics", "pig")) {
            player.open("/#/" + page);
            assertThat(player.find(".lobby summary")).hasText("Как играть");
            player.looksAt(page + "-lobby");
        }
        player.link("Повторы").tap();
        player.looksAt("replays");
        player.link("CellWar").tap();
        player.onCard("durak", "Позвать друга").tap();
        player.looksAt("terms");
        player.button("Создать партию").tap();
        assertThat(player.find("h1")).hasText("Ждём ещё 1 игрока");
        player.looksAt("waiting");
        player.button("Настройки").tap();
        player.role(AriaRole.RADIO, "Своя").check();
        player.looksAt("settings");
    }

    @Test
    void russianNumbersTakeTheirThreeForms() {
        Object counted = visitor(desktop().setLocale("ru")).open("/").page.evaluate("""
                async () => {
                  const { t } = await import("/games/cellwar/messages.js");
                  (await import("/shell/language.js")).applyLanguage();
                  return [1, 2, 5, 11, 21].map((n) => t("units", { n })).join(", ");
                }""");

        Assertions.assertEquals("1 отряд, 2 отряда, 5 отрядов, 11 отрядов, 21 отряд", counted);
    }

    @Test
    void theThemeAndLanguageFollowTheBrowserUntilTheyAreChosen() {
        Visitor player = visitor(desktop().setLocale("de-DE").setColorScheme(ColorScheme.DARK))
                .open("/");
        assertThat(player.find("h1")).hasText("Pick a game");
        assertThat(player.find("body")).hasCSS("background-color", "rgb(17, 20, 27)");

        player.button("Settings").click();
        player.role(AriaRole.RADIO, "Light").check();
        assertThat(player.find("body")).hasCSS("background-color", "rgb(243, 240, 233)");
        player.role(AriaRole.RADIO, "Custom").check();
        player.field("Page").fill("#102030");
        player.looksAt("settings");
        player.role(AriaRole.RADIO, "Русский").click();
        assertThat(player.find("dialog h2").last()).hasText("Настройки");
        player.page.reload();

        assertThat(player.find("h1")).hasText("Выберите игру");
        assertThat(player.find("body")).hasCSS("background-color", "rgb(16, 32, 48)");
    }

    @Test
    void aPluginIsPlayedAndReplayedAsFields() {
        Visitor player = visitor().impatient().open("/");
        player.onCard("pig", "Easy").click();
        assertThat(player.find("[data-field=turn_points]")).hasText("Turn points0");
        player.looksAt("plugin");

        player.button("hold").click();
        player.button("Resign").click();
        player.button("Yes, resign").click();
        player.link("Watch Replay").click();
        player.button("Step forward").click();

        assertThat(player.find(".caption")).containsText("Player: hold");
        assertThat(player.find(".fields .player")).hasCount(2);
    }

    @Test
    void aWrongAddressIsExplained() {
        Visitor player = visitor();
        player.expectError("status of 40");

        for (String address : List.of("/#/chess", "/chess", "/#/durak/x", "/games/x", "/#/%E0", "/a/b#/durak")) {
            assertThat(player.open("about:blank").open(address).find(".problem"))
                    .hasText("There is no such page or game.");
        }
        assertThat(player.open("/#/join/nothing").find(".problem")).hasText("There is no such match. Check the link.");
        player.open("/replay/" + server.create("{'rules': 'durak'}"));
        assertThat(player.find(".problem")).hasText("The replay opens once the match is over.");
        player.looksAt("failure");
    }
}
