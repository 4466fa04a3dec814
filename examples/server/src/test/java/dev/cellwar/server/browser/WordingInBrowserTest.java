package dev.cellwar.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import java.util.List;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;

/** The words for options and endings, and the settings that must stay readable. */
class WordingInBrowserTest extends InBrowser {
    @Test
    void everyOptionOfTheBuiltInGamesIsWordedInBothLanguages() {
        String labels = """
                async (words) => {
                  const { findGame } = await import("/games/catalogue.js");
                  const labels = [];
                  for (const { id, options } of await (await fetch("/api/rules")).json()) {
                    if (!["cellwar", "durak", "cubes", "tactics"].includes(id)) continue;
                    const { optionLabel } = await findGame(id);
                    for (const { key, value } of options) {
                      labels.push(optionLabel(key, value));
                      if (typeof value === "boolean") labels.push(optionLabel(key, !value));
                    }
                  }
                  return labels.length < 20 ? ["too few"] : labels.filter((label) => !new RegExp(words).test(label));
                }""";

        Assertions.assertEquals(
                List.of(), atHome("en").page.evaluate(labels, "^(?!.*(true|false|null|undefined|: no))[^_]+$"));
        Assertions.assertEquals(List.of(), atHome("ru").page.evaluate(labels, "^[^a-zA-Z]+$"));
    }

    @Test
    void rulesEndingsAndAPluginsOptionsAreWorded() {
        Object words = atHome("en").page.evaluate("""
                async () => {
                  const { findGame } = await import("/games/catalogue.js");
                  const { plainOptionLabel } = await import("/games/wording.js");
                  const [cellwar, durak] = [await findGame("cellwar"), await findGame("durak")];
                  return [
                    durak.rules({ throw_in_after_take: false })[3][1].split(". ").at(-1),
                    cellwar.endingCause({ reason: "the limit of 3 rounds" }),
                    cellwar.endingCause({ reason: "player 2 left" }),
                    plainOptionLabel("cards", 5, "Cards in a suit, from 1 to 13"),
                    plainOptionLabel("hidden_bids", true, "Whether the bids are never shown"),
                  ];
                }""");

        Assertions.assertEquals(
                List.of(
                        "No cards may be added after a take.",
                        "The limit of 3 rounds was reached",
                        "",
                        "Cards in a suit: 5",
                        "Hidden bids: yes"),
                words);
    }

    @Test
    void aWrongNumberIsRefusedInThePlayersLanguage() {
        Locator deals = visitor(desktop().setLocale("ru")).open("/#/durak").field("Раздач");

        for (String wrong : List.of("2.5", "99999999999", "")) {
            deals.fill(wrong);
            Assertions.assertEquals("Введите целое число от 1 до 1000.", complaintOf(deals));
        }
        deals.fill("3");
        Assertions.assertEquals("", complaintOf(deals));
    }

    @Test
    void aThemeOfOneColourLeavesTheSettingsReadable() {
        Visitor player = atHome("en");
        player.button("Settings").click();
        player.role(AriaRole.RADIO, "Custom").check();

        player.find("[type=color]").all().forEach(colour -> colour.fill("#202020"));

        assertThat(player.find("body")).hasCSS("color", "rgb(32, 32, 32)");
        assertThat(player.find("dialog h2")).hasCSS("color", "rgb(233, 235, 241)");
        assertThat(player.find("dialog")).hasCSS("background-color", "rgb(27, 32, 42)");
        assertThat(player.find("#header button")).hasCSS("color", "rgb(255, 255, 255)");
        player.button("Reset the colours").click();
        assertThat(player.find("body")).hasCSS("color", "rgb(241, 236, 251)");
    }

    private Visitor atHome(String language) {
        Visitor player = visitor(desktop().setLocale(language)).open("/");
        assertThat(player.find("[data-game=durak]")).isVisible();
        return player;
    }

    private static Object complaintOf(Locator field) {
        return field.evaluate("(input) => input.validationMessage");
    }
}
