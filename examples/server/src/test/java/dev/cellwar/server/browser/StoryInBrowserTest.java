package dev.cellwar.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Route;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;

/** A player can always tell what has happened. */
class StoryInBrowserTest extends InBrowser {
    @Test
    void homeListsEveryMatchAndReplaysTheFinishedOnes() {
        Visitor ann = visitor().impatient();
        ann.invite("durak", "Ann");
        ann.open("/").onCard("pig", "Medium").click();
        ann.resign();
        assertThat(ann.find(".banner h2")).hasText("Regular wins");
        for (int match = 0; match < 6; match++) {
            ann.open("/").onCard("cellwar", "Hard").click();
            assertThat(ann.find(".headline")).hasText("Your turn");
            assertThat(ann.page).hasTitle("● Your turn · CellWar");
        }

        ann.open("/");
        assertThat(ann.find(".matches .turn")).hasCount(6);
        assertThat(ann.page).hasTitle("● Your turn · CellWar");
        assertThat(ann.find(".matches a").first()).containsText("CellWar with Master");
        assertThat(ann.find(".matches a").nth(6)).containsText("Durak Waiting for players");
        assertThat(ann.find(".matches a").last()).containsText("Pig with RegularLost");
        ann.looksAt("home-matches");

        ann.link("Replays").click();
        assertThat(ann.find(".matches a")).hasCount(1);
        ann.looksAt("replays-matches");
        ann.find(".matches a").click();
        ann.button("To the end").click();
        assertThat(ann.find(".ending")).containsText("Ann resigned.");
    }

    @Test
    void endingsNameTheirCauseLiveOnReturnAndInTheReplay() {
        String late = server.create("{'rules': 'cellwar', 'lobby': true, 'clock': {'move_seconds': 5}}");
        String gone = server.create("{'rules': 'cellwar', 'lobby': true, 'clock': {'absence_seconds': 5}}");
        Visitor ann = visitor().join("/#/join/" + late, "Ann");
        Visitor cat = visitor().join("/#/join/" + gone, "Cat");
        Visitor bob = visitor().join("/#/join/" + late, "Bob");
        Visitor bobElsewhere = bob.newTab().join("/#/join/" + gone, "Bob");
        assertThat(cat.find(".headline")).hasText("Your turn");
        cat = cat.closeTab();

        assertThat(ann.find(".banner")).containsText("Bob winsAnn ran out of time.");
        assertThat(bobElsewhere.find(".banner")).containsText("Cat was away for too long.");
        assertThat(cat.open("/#/match/" + gone).find(".banner")).containsText("Cat was away for too long.");
        cat.link("Watch Replay").click();
        cat.button("To the end").click();
        assertThat(cat.find(".ending")).containsText("Cat was away for too long.");
    }

    @Test
    void theJournalSurvivesAReloadWithWhatWasRolledBackStruckOut() {
        String id = server.create("{'rules': 'cellwar', 'options': {'player_count': 3,"
                + " 'units': '1:infantry@1,1 1:infantry@1,3 2:infantry@2,2 2:infantry@8,8 3:infantry@8,1'}}");
        Visitor ann = visitor().join("/#/join/" + id, "Ann");
        Visitor bob = visitor().join("/#/join/" + id, "Bob");
        server.join(id);
        CellWarMap map = new CellWarMap(ann, 10);
        map.awaitTurn();
        map.order(1, 1, 2, 2);
        assertThat(bob.find(".journal li")).not().hasCount(0);
        String attack = bob.find(".journal li").first().textContent();

        ann.resign();

        assertThat(bob.find(".journal s").first()).hasText(attack);
        bob.page.reload();
        assertThat(bob.find(".journal s").first()).hasText(attack);
        assertThat(bob.find(".journal")).containsText("Ann resigned");
        assertThat(ann.find(".sidelined")).hasText(Pattern.compile("^You are outAnn resigned. The others play on."));
        ann.looksAt("out");
        assertThat(ann.open("/").find(".matches .tag")).hasText("You are out");
    }

    @Test
    void theJournalBeginsWithTheSetUp() {
        String id = server.create("{'rules': 'cubes', 'options': {'dice': [2, 2, 3, 4, 6]}}");
        Visitor ann = visitor().join("/#/join/" + id, "Ann");
        server.join(id);

        assertThat(ann.find(".journal li").last()).containsText("Ann");
        String opening = ann.find(".journal li").last().textContent();
        ann.page.reload();

        assertThat(ann.find(".journal li").last()).hasText(opening);
    }

    @Test
    void everyScreenThatIsDrawnDuringAnOutageRecovers() {
        Visitor player = visitor().open("/");
        player.expectError("net::ERR_FAILED");
        player.onCard("durak", "Easy").click();
        player.resign();
        String replay = player.link("Watch Replay").getAttribute("href");
        String match = player.page.url();
        String open = server.create("{'rules': 'durak', 'watchable': true}");

        for (List<String> screen : List.of(
                List.of("/#/", "[data-game=pig]"),
                List.of("/#/pig", ".lobby"),
                List.of(match, ".banner"),
                List.of("/#/join/" + open, ".terms"),
                List.of("/#/watch/" + open, ".invite"),
                List.of(replay, ".transport"))) {
            player.open("about:blank").page.route("**/api/**", Route::abort);
            player.page.waitForRequest("**/api/**", () -> player.open(screen.get(0)));
            assertThat(player.find("h1")).hasText(Pattern.compile("Pick a game|This cannot be opened"));
            player.page.unroute("**/api/**");
            assertThat(player.find(screen.get(1)).first()).isVisible();
        }
    }

    @Test
    void aPastedLinkLeadsWhereItSays() {
        String id = server.create("{'rules': 'cubes', 'watchable': true}");
        Visitor player = visitor().open("/#/durak");

        player.field("Join by id or link").fill("Look: " + server.uri() + "/#/watch/" + id + "!");
        player.button("Join").click();

        assertThat(player.page).hasURL(Pattern.compile("/#/watch/" + id + "$"));
        assertThat(player.find(".crumb")).hasText("Dice Thousand");
    }

    @Test
    void refusalsArePlainAndInThePlayersLanguage() {
        Visitor player = visitor(desktop().setLocale("ru")).open("/");
        player.expectError("status of 400");

        Object said = player.page.evaluate("""
                async () => {
                  const { request, describeError } = await import("/net/api.js");
                  (await import("/shell/language.js")).applyLanguage();
                  const refused = (options) => request("/matches", { body: { rules: "cellwar", options } }).catch(describeError);
                  return Promise.all([{ width: 2.5 }, { width: 3 }].map(refused));
                }""");

        Assertions.assertEquals(List.of("Ширина: введите целое число.", "Ширина: введите число от 4 до 256."), said);
    }
}
