package dev.cellwar.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import dev.cellwar.core.Match;
import dev.cellwar.core.RuleSet;
import dev.cellwar.core.bots.Bots;
import dev.cellwar.core.json.Options;
import dev.cellwar.core.replay.Replay;
import dev.cellwar.rules.cubes.Cubes;
import dev.cellwar.rules.durak.Durak;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the replay player says and shows of a frame, and how it is moved. */
class ReplayBoardsInBrowserTest extends InBrowser {
    @TempDir
    Path folder;

    @Test
    void theDiceShownAreTheOnesDescribed() throws IOException {
        Visitor viewer = watching(new Cubes());
        boolean sawABust = false;

        for (int frame = 1; frame <= 25; frame++) {
            viewer.press("ArrowRight");
            isAt(viewer, frame);
            String caption = viewer.find(".caption").innerText();
            sawABust |= caption.contains("Bust!");
            List<String> described = Pattern.compile("(?:holds|rolls) ([\\d-]+)")
                    .matcher(caption)
                    .results()
                    .map(found -> found.group(1))
                    .toList();
            Assertions.assertEquals(described, viewer.page.evaluate("""
                    [...document.querySelectorAll(".rolls .dice")].map((roll, index) =>
                      [...roll.querySelectorAll(index === 0 ? ".held svg" : "svg")].map((die) => die.ariaLabel).join("-"))"""));
        }

        Assertions.assertTrue(sawABust, "the match has a bust");
        viewer.looksAt("cubes-replay");
    }

    @Test
    void aSeriesShowsItsDealAndScore() throws IOException {
        Visitor viewer = watching(Options.withTyped(new Durak(), Map.of("series", "true", "deals", "2")));
        assertThat(viewer.find(".aside")).hasText("Deal 1 of 2 · 0:0");

        viewer.press("End");

        assertThat(viewer.find(".aside")).hasText(Pattern.compile("^Deal 2 of 2 · (2:0|1:1|0:2|1:0|0:1)$"));
        assertThat(viewer.find(".players li").first()).containsText("won ");
    }

    @Test
    void keysWorkAfterAClickOnTheBar() throws IOException {
        Visitor viewer = watching(new Durak());
        viewer.field("Position").click();
        viewer.press("Home", "ArrowRight", "ArrowRight");
        isAt(viewer, 2);

        viewer.role(AriaRole.RADIO, "Real time").click();
        viewer.field("Progress").click();
        viewer.press("Space");
        assertThat(viewer.button("Play")).isVisible();
        viewer.press("Home", "ArrowRight");
        isAt(viewer, 1);
    }

    @Test
    void watchReplayOpensAtTheStartButAChangeOfLanguageKeepsThePlace() {
        String id = server.create("""
                {'rules': 'cubes', 'bots': {'2': 'basic'}, 'options': {'totals': [995, 0], 'dice': [1, 2, 3, 4, 6]}}""");
        Visitor player = visitor().join("/#/join/" + id, "Ann");
        player.button("1").click();
        player.button("Bank 10").click();
        player.link("Watch Replay").click();
        player.button("To the end").click();
        isAt(player, 1);

        player.page.goBack();
        player.link("Watch Replay").click();
        isAt(player, 0);

        player.button("To the end").click();
        player.button("Settings").click();
        player.role(AriaRole.RADIO, "Русский").click();
        assertThat(player.find(".caption")).containsText("записывает");
        isAt(player, 1);
    }

    @Test
    void theCaptionShowsAWholeRoundAndTheLastNamesTheSurvivors() {
        Visitor viewer = visitor().open("/#/tactics/example");
        viewer.role(AriaRole.RADIO, "Step by step").click();
        viewer.press("Home", "ArrowRight");
        isAt(viewer, 1);
        Locator caption = viewer.find(".caption");

        Assertions.assertTrue(caption.locator("p").count() > 3, "the round is a long one");
        Assertions.assertEquals(0, caption.evaluate("(box) => box.scrollHeight - box.clientHeight"));

        viewer.press("End");
        assertThat(viewer.find(".ending")).hasText(Pattern.compile("^Survivors?: .*Tower \\d"));
    }

    private <M, V> Visitor watching(RuleSet<?, M, V> rules) throws IOException {
        Match<M, V> match = Match.start(rules, 1);
        Bots.playOut(match, List.of(Bots.random(1), Bots.random(2)));
        Path file = folder.resolve("match.cwreplay");
        Replay.of(match).save(file);
        Visitor viewer = visitor().open("/#/replays");
        viewer.upload(viewer.button("Load Replay"), file);
        isAt(viewer, 0);
        return viewer;
    }

    private static void isAt(Visitor viewer, int frame) {
        assertThat(viewer.find(".status")).hasAttribute("data-frame", String.valueOf(frame));
    }
}
