package dev.cellwar.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class CubesInBrowserTest extends InBrowser {
    @Test
    void aGameAgainstABotIsPlayedToTheEndByItsHints() {
        Visitor player = visitor().impatient().open("/");
        player.onCard("cubes", "Hard").click();

        player.playToTheEnd("button.die.rolled", () -> {
            player.button("Hint").press("Enter");
            player.find(".actions .primary:enabled").press("Enter");
        });

        assertThat(player.find(".banner h2")).hasText(Pattern.compile("^(Player|Master) wins$"));
        player.looksAt("cubes-over");
        player.link("Watch Replay").click();
        player.button("To the end").click();
        assertThat(player.find(".caption")).hasText(Pattern.compile("banks \\d+ and has \\d{4}"));
    }

    @Test
    void diceAreHeldAndThenRolledOrBanked() {
        Visitor player = seat(visitor(), "'totals': [320, 905], 'dice': [1, 2, 4, 4, 4]");
        assertThat(player.find(".on-barrel th")).containsText("on the barrel");
        assertThat(player.button("2")).isDisabled();
        assertThat(player.button("Bank")).isDisabled();

        player.button("4").first().click();
        assertThat(player.find(".message")).hasText("These dice do not score by themselves");
        player.button("4").nth(1).click();
        player.button("4").nth(2).click();
        assertThat(player.button("Roll 2 dice")).isEnabled();
        player.button("1").click();
        player.looksAt("cubes");
        player.button("Bank 50").click();

        assertThat(player.find(".score-sheet .total").first()).hasText("370");
    }

    @Test
    void onTheBarrelOnlyAWinCanBeBankedAndTheHintFindsIt() {
        Visitor player = seat(visitor(phone()), "'totals': [985, 400], 'dice': [1, 2, 3, 5, 6]");

        player.button("1").tap();
        assertThat(player.button("Bank")).isDisabled();
        player.looksAt("cubes");
        player.button("5").tap();
        assertThat(player.find(".message")).hasText("+15. Bank, and you win!");
        player.button("Hint").tap();
        assertThat(player.find(".message")).hasText("Best: hold 1-5 and bank to win");
        player.button("Bank 15").tap();

        assertThat(player.find(".banner h2")).hasText("Ann wins");
    }

    @Test
    void noRollIsOfferedThatCannotBeMade() {
        Visitor player = seat(visitor(), "'rolls_left': 1, 'dice': [1, 2, 3, 4, 6]");
        assertThat(player.find(".actions .button")).hasText(new String[] {"Bank", "Hint"});

        player.button("1").click();

        assertThat(player.find(".message")).hasText("+10. That was the last roll: bank");
        assertThat(player.find(".actions .button")).hasText(new String[] {"Bank 10", "Hint"});
    }

    private static Visitor seat(Visitor visitor, String position) {
        String id = server.create("{'rules': 'cubes', 'bots': {'2': 'basic'}, 'options': {" + position + "}}");
        return visitor.join("/#/join/" + id, "Ann");
    }
}
