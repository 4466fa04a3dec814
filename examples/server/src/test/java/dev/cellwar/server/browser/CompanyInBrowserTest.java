package dev.cellwar.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import dev.cellwar.server.fixtures.Player;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Chat, rematches and spectators. */
class CompanyInBrowserTest extends InBrowser {
    private static final String MARKUP = "<b>good luck</b>";

    @Test
    void aRematchIsOfferedWithdrawnDeclinedAndAcceptedAndTheChatCarriesOver() {
        Visitor ann = visitor();
        Visitor bob = visitor().join(ann.invite("cellwar", "Ann"), "Bob");
        String first = bob.page.url();
        assertThat(ann.find(".headline")).hasText("Your turn");
        say(ann, MARKUP);
        ann.resign();

        ann.button("Rematch").click();
        assertThat(bob.find(".rematch-note")).hasText("A rematch is offered by Ann");
        assertThat(bob.page).hasTitle(Pattern.compile("^● Rematch\\?"));
        bob.looksAt("rematch");
        ann.button("Withdraw").click();
        assertThat(bob.find(".rematch-note")).hasText("The offer of a rematch was withdrawn");
        ann.button("Rematch").click();
        bob.button("Decline").click();
        assertThat(ann.find(".rematch-note")).hasText("Bob declined the rematch");
        bob.button("Rematch").click();
        ann.button("Accept").click();

        assertThat(bob.find(".headline")).hasText("Your turn");
        assertThat(ann.find(".headline")).hasText("Bob is moving");
        assertThat(bob.find(".chat-lines li")).hasText("Ann" + MARKUP);
        assertThat(ann.find(".chat-lines .mine")).hasText(MARKUP);
        bob.open(first).link("Go to the rematch").click();
        assertThat(bob.find(".headline")).hasText("Your turn");
    }

    @Test
    void aRematchThatIsAcceptedAfterTheTabHasClosedIsFoundAtHome() {
        Visitor ann = visitor();
        Visitor bob = visitor().join(ann.invite("durak", "Ann"), "Bob");
        ann.resign();
        ann.button("Rematch").click();
        assertThat(bob.button("Accept")).isVisible();
        ann = ann.closeTab();

        bob.button("Accept").click();
        assertThat(bob.find("h1")).hasText("Waiting for Ann to come back");

        assertThat(ann.open("/").find(".matches .tag")).hasText(new String[] {"Ready to begin", "Lost"});
    }

    @Test
    void aBotAcceptsAtOnce() {
        Visitor player = visitor().impatient().open("/");
        player.onCard("pig", "Hard").click();
        player.resign();
        assertThat(player.find(".chat")).isHidden();

        player.button("Rematch").click();

        assertThat(player.find(".players .name")).hasText(new String[] {"Master", "Player"});
    }

    @Test
    void unreadChatIsMarkedUntilItIsSeenAndEitherSideCanCloseIt() {
        Visitor ann = visitor();
        Visitor bob = visitor(phone().setViewportSize(320, 560)).join(ann.invite("durak", "Ann"), "Bob");
        assertThat(ann.find(".stage")).isVisible();

        say(ann, "one");
        say(ann, "two");
        assertThat(bob.button("2 unread messages")).isInViewport();
        bob.looksAt("unread");
        bob.page.reload();
        bob.button("2 unread messages").tap();
        assertThat(bob.find(".unread")).isHidden();

        bob.button("Close the chat").tap();
        assertThat(ann.find(".chat")).containsText("The chat is closed by Bob.");
        assertThat(ann.field("Message")).isHidden();
        bob.button("Open the chat").tap();
        say(ann, "three");
    }

    @Test
    void onlyAMatchThatAllowsSpectatorsCanBeWatched() {
        Visitor ann = visitor().open("/#/durak");
        ann.field("Allow spectators").check();
        String link = ann.createMatch();
        Visitor spectator = visitor().open(ann.field("Link for spectators").inputValue());
        assertThat(spectator.find("h1")).hasText("Waiting for 1 more player");
        visitor().join(link, "Bob");

        assertThat(spectator.find(".durak .hand .card")).hasCount(12);
        ann.resign();
        assertThat(spectator.find(".banner h2")).hasText("Bob wins");
        assertThat(spectator.find(".banner .button")).hasText("Watch Replay");

        spectator.expectError("status of 403");
        spectator.open("/#/watch/" + server.create("{'rules': 'durak'}"));
        assertThat(spectator.find(".problem")).hasText("This match is closed to spectators.");
    }

    @ParameterizedTest
    @CsvSource({"cellwar, .map", "durak, .durak", "cubes, .score-sheet", "pig, .panel"})
    void aSpectatorSeesTheGamesOwnBoardWithNothingToPress(String game, String board) {
        String id = server.create("{'rules': '%s', 'watchable': true}".formatted(game));
        Player[] players = {server.join(id), server.join(id)};
        Visitor spectator = visitor().impatient().open("/#/join/" + id);
        spectator.link("Watch").click();
        assertThat(spectator.find(".stage-board " + board).first()).isVisible();

        Random random = new Random(1);
        for (int move = 0; move < 8; move++) {
            players[move % 2].playAny(random);
        }

        assertThat(spectator.find(".headline")).hasText(Pattern.compile("is moving"));
        spectator.looksAt("watching-" + game);
        assertThat(spectator.find(".stage button:enabled:visible:not(.square)")).hasCount(0);
        assertThat(spectator.find(".stage")).not().containsText(Pattern.compile("undefined|NaN|[Pp]layer 0"));
    }

    private static void say(Visitor player, String text) {
        player.field("Message").fill(text);
        player.press("Enter");
        assertThat(player.field("Message")).hasValue("");
    }
}
