package dev.cellwar.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TacticsInBrowserTest extends InBrowser {
    private static final String SIEGE = """
            CREATE_MAP 10 7
            SPAWN_HUNTER 1 1 1 20 2 1 5 1000 10
            SPAWN_MAGE 2 8 3 20 2 4 1000 3
            SPAWN_SWORDSMAN 3 4 3 30 3
            SPAWN_TOWER 4 0 5 9 0 1
            """;

    @Test
    void aScenarioIsCorrectedAndWatchedWithPoisonAndFire() {
        Visitor author = visitor().open("/#/tactics");
        author.field("Scenario").fill(SIEGE.replace("3 4 3", "3 40 3"));
        author.button("Watch the battle").click();
        assertThat(author.find(".problem")).containsText("Line 4: ");
        author.looksAt("tactics-editor");

        author.field("Scenario").fill(SIEGE);
        author.button("Watch the battle").click();
        goToRound(author, 1);

        assertThat(author.find(".map .cell-effect[data-type=firewall]")).hasCount(3);
        assertThat(author.find(".map .unit[data-id='3'] .effect[data-type=poison]"))
                .isVisible();
        assertThat(author.find(".roster li").nth(2)).hasText("Swordsman 3poison25/30");
        author.looksAt("tactics");
        author.button("To the end").click();
        assertThat(author.find(".headline")).hasText("Finished");
    }

    @Test
    void aFileInUtf16OnAHugeMapIsShownRoundItsUnits(@TempDir Path folder) throws IOException {
        String scenario = """
                \uFEFFCREATE_MAP 4294967295 4294967295
                SPAWN_SWORDSMAN 1 4000000000 4000000000 5 2 0 0 extra
                SPAWN_SWORDSMAN 2 4000000001 4000000000 9 1
                """.replace("\n", "\r\n");
        Visitor author = visitor().open("/#/tactics");

        author.upload(author.button("Load a file"), Files.writeString(folder.resolve("far.txt"), scenario, UTF_16LE));
        assertThat(author.field("Scenario")).hasValue(scenario.substring(1).replace("\r", ""));
        author.button("Watch the battle").click();
        goToRound(author, 1);

        assertThat(author.find(".map .unit")).hasCount(2);
        assertThat(author.find(".caution")).containsText("Line 2: ");
    }

    @Test
    void theExampleIsOneTapAway() {
        Visitor viewer = visitor(phone()).open("/");

        viewer.onCard("tactics", "Watch a battle").tap();
        goToRound(viewer, 4);

        assertThat(viewer.find(".map .token[data-type=tower]")).isVisible();
        viewer.looksAt("tactics");
    }

    private static void goToRound(Visitor viewer, int round) {
        viewer.role(AriaRole.RADIO, "Step by step").click();
        viewer.field("Go to step").fill(String.valueOf(round));
        viewer.press("Enter");
        assertThat(viewer.find(".aside")).hasText("Round " + round);
    }
}
